// Rows from the heap, tests that wrap each subscript, and a swap of pointers.
//@border wrap
//@alike i j, ni nj, di dj, grid fresh hold, rows cols
#include <stdio.h>
#include <stdlib.h>

int **make_grid(int rows, int cols) {
    int **grid = malloc(rows * sizeof(int *));
    for (int i = 0; i < rows; i++)
        grid[i] = calloc(cols, sizeof(int));
    return grid;
}

int main(void) {
    int rows = {rows}, cols = {cols};
    int **grid = make_grid(rows, cols);
    int **fresh = make_grid(rows, cols);
    int **hold = grid;
    grid[organism_row - 1][organism_col - 1] = 1; //@start
    for (int t = 0; t < {generations+1}; t++) { //@print
        printf("Generation %d\n", t);
        for (int i = 0; i < rows; i++) { //@print
            for (int j = 0; j < cols; j++) //@print
                printf("%d ", grid[i][j]); //@print
            printf("\n");
        } //@print
        for (int i = 0; i < rows; i++) { //@loops
            for (int j = 0; j < cols; j++) { //@loops
                int live = 0; //@sum
                for (int di = -1; di < 2; di++) { //@sum
                    for (int dj = -1; dj < 2; dj++) { //@sum
                        int ni = i + di; //@sum
                        int nj = j + dj; //@sum
                        if (ni < 0) ni = rows - 1; //@sum
                        if (ni == rows) ni = 0; //@sum
                        if (nj < 0) nj = cols - 1; //@sum
                        if (nj == cols) nj = 0; //@sum
                        live += grid[ni][nj]; //@sum
                    } //@sum
                } //@sum
                live -= grid[i][j]; //@sum
                if (grid[i][j] == 1 && (live == 2 || live == 3)) //@laws
                    fresh[i][j] = 1; //@laws
                else if (grid[i][j] == 0 && live == 3) //@laws
                    fresh[i][j] = 1; //@laws
                else //@laws
                    fresh[i][j] = 0; //@laws
            } //@loops
        } //@loops
        hold = grid; //@copy
        grid = fresh; //@copy
        fresh = hold; //@copy
    } //@print
    return 0;
}
