// Rows from the heap, a count of nine cells less the middle, a switch, and a swap of pointers.
//@border infertile
//@alike i j, p q, a b, rows cols
#include <stdio.h>
#include <stdlib.h>

int **make_grid(int rows, int cols) {
    int **g = malloc(rows * sizeof(int *));
    for (int i = 0; i < rows; i++)
        g[i] = calloc(cols, sizeof(int));
    return g;
}

int main(void) {
    int rows = {rows}, cols = {cols};
    int **a = make_grid(rows, cols);
    int **b = make_grid(rows, cols);
    int day = 0; //@print
    a[organism_row - 1][organism_col - 1] = 1; //@start
    while (day <= {generations}) { //@print
        printf("Generation %d\n", day);
        for (int i = 0; i < rows; i++) { //@print
            for (int j = 0; j < cols; j++) //@print
                printf("%d ", a[i][j]); //@print
            printf("\n");
        } //@print
        for (int i = 1; i < rows - 1; i++) { //@loops
            for (int j = 1; j < cols - 1; j++) { //@loops
                int sum = 0; //@sum
                for (int p = -1; p < 2; p++) //@sum
                    for (int q = -1; q < 2; q++) //@sum
                        sum = sum + a[i + p][j + q]; //@sum
                sum = sum - a[i][j]; //@sum
                switch (sum) { //@laws
                case 2: //@laws
                    b[i][j] = a[i][j]; //@laws
                    break; //@laws
                case 3: //@laws
                    b[i][j] = 1; //@laws
                    break; //@laws
                default: //@laws
                    b[i][j] = 0; //@laws
                } //@laws
            } //@loops
        } //@loops
        int **hold = a; //@copy
        a = b; //@copy
        b = hold; //@copy
        day++; //@print
    } //@print
    return 0;
}
