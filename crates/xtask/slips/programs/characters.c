// Global boards of characters, a function that looks at one cell safely, and a copy by loops.
//@border dead
//@alike x y, field future, HEIGHT WIDTH, ALIVE DEAD
#include <stdio.h>
#define HEIGHT {rows}
#define WIDTH {cols}
#define ALIVE '*'
#define DEAD '.'

char field[HEIGHT][WIDTH];
char future[HEIGHT][WIDTH];

int isAlive(int y, int x) {
    if (y < 0 || y >= HEIGHT) return 0; //@sum
    if (x < 0 || x >= WIDTH) return 0; //@sum
    return field[y][x] == ALIVE; //@sum
}

void printField(int turn) {
    printf("Generation %d\n", turn);
    for (int y = 0; y < HEIGHT; y++) { //@print
        for (int x = 0; x < WIDTH; x++) { //@print
            printf("%c ", field[y][x]); //@print
        } //@print
        printf("\n");
    } //@print
}

void update() {
    int x, y, near = 0;
    for (y = 0; y < HEIGHT; y++) { //@loops
        for (x = 0; x < WIDTH; x++) { //@loops
            near = 0; //@sum
            for (int k = -1; k <= 1; k++) { //@sum
                near += isAlive(y - 1, x + k); //@sum
                near += isAlive(y + 1, x + k); //@sum
            } //@sum
            near += isAlive(y, x - 1); //@sum
            near += isAlive(y, x + 1); //@sum
            if (field[y][x] == ALIVE && (near == 2 || near == 3)) { //@laws
                future[y][x] = ALIVE; //@laws
            } else if (field[y][x] == DEAD && near == 3) { //@laws
                future[y][x] = ALIVE; //@laws
            } else { //@laws
                future[y][x] = DEAD; //@laws
            } //@laws
        } //@loops
    } //@loops
    for (y = 0; y < HEIGHT; y++) //@copy
        for (x = 0; x < WIDTH; x++) //@copy
            field[y][x] = future[y][x]; //@copy
}

int main() {
    for (int y = 0; y < HEIGHT; y++) //@start
        for (int x = 0; x < WIDTH; x++) //@start
            field[y][x] = DEAD; //@start
    field[organism_row - 1][organism_col - 1] = ALIVE; //@start
    printField(0); //@print
    for (int turn = 1; turn <= {generations}; turn++) { //@print
        update(); //@copy
        printField(turn); //@print
    } //@print
    return 0;
}
