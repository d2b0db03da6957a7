// Global boards of characters, a function for each job, and a switch for the laws.
//@border infertile
//@alike i j, a b, field temp, HEIGHT WIDTH, ALIVE DEAD
#include <stdio.h>
#define HEIGHT {rows}
#define WIDTH {cols}
#define ALIVE '*'
#define DEAD '.'

char field[HEIGHT][WIDTH];
char temp[HEIGHT][WIDTH];

int countNeighbors(int i, int j) {
    int count = 0; //@sum
    for (int a = i - 1; a <= i + 1; a++) { //@sum
        for (int b = j - 1; b <= j + 1; b++) { //@sum
            if (a == i && b == j) //@sum
                continue; //@sum
            if (field[a][b] == ALIVE) //@sum
                count++; //@sum
        } //@sum
    } //@sum
    return count; //@sum
}

void update(void) {
    for (int i = 1; i < HEIGHT - 1; i++) { //@loops
        for (int j = 1; j < WIDTH - 1; j++) { //@loops
            switch (countNeighbors(i, j)) { //@sum laws
            case 2: //@laws
                temp[i][j] = field[i][j]; //@laws
                break; //@laws
            case 3: //@laws
                temp[i][j] = ALIVE; //@laws
                break; //@laws
            default: //@laws
                temp[i][j] = DEAD; //@laws
            } //@laws
        } //@loops
    } //@loops
    for (int i = 0; i < HEIGHT; i++) //@copy
        for (int j = 0; j < WIDTH; j++) //@copy
            field[i][j] = temp[i][j]; //@copy
}

void display(int number) {
    printf("Generation %d\n", number);
    for (int i = 0; i < HEIGHT; i++) { //@print
        for (int j = 0; j < WIDTH; j++) //@print
            printf("%c ", field[i][j]); //@print
        printf("\n");
    } //@print
}

int main(void) {
    for (int i = 0; i < HEIGHT; i++) { //@start
        for (int j = 0; j < WIDTH; j++) { //@start
            field[i][j] = DEAD; //@start
            temp[i][j] = DEAD; //@start copy
        } //@start
    } //@start
    field[organism_row - 1][organism_col - 1] = ALIVE; //@start
    display(0); //@print
    for (int turn = 1; turn <= {generations}; turn++) { //@print
        update(); //@loops
        display(turn); //@print
    } //@print
    return 0;
}
