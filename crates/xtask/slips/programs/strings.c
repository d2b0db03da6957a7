// Rows that are strings, a function that looks at one cell safely, and a function for the laws.
//@border dead
//@alike y x, map fresh, HEIGHT WIDTH, LIVE DEAD
#include <stdio.h>
#include <string.h>
#define HEIGHT {rows}
#define WIDTH {cols}
#define LIVE '#'
#define DEAD '-'
char map[HEIGHT][WIDTH + 1], fresh[HEIGHT][WIDTH + 1];

int look(int y, int x) {
    if (y < 0 || y >= HEIGHT) return 0; //@sum
    if (x < 0 || x >= WIDTH) return 0; //@sum
    return map[y][x] == LIVE; //@sum
}

char fate(char cell, int n) {
    if (cell == LIVE) { //@laws
        if (n <= 1) return DEAD; //@laws
        if (n >= 4) return DEAD; //@laws
        return LIVE; //@laws
    } //@laws
    if (n == 3) return LIVE; //@laws
    return DEAD; //@laws
}

void display(int turn) {
    printf("\nGeneration %d\n", turn);
    for (int y = 0; y < HEIGHT; y++) //@print
        printf("%s\n", map[y]); //@print
}

int main(void) {
    int y = 0, x = 0, n = 0;
    for (y = 0; y < HEIGHT; y++) //@start
        for (x = 0; x < WIDTH; x++) //@start
            map[y][x] = DEAD; //@start
    map[organism_row - 1][organism_col - 1] = LIVE; //@start
    display(0); //@print
    for (int turn = 1; turn <= {generations}; turn++) { //@print
        for (y = 0; y < HEIGHT; y++) { //@loops
            for (x = 0; x < WIDTH; x++) { //@loops
                n = look(y - 1, x) + look(y + 1, x); //@sum
                n += look(y, x - 1) + look(y, x + 1); //@sum
                n += look(y - 1, x - 1) + look(y + 1, x + 1); //@sum
                n += look(y - 1, x + 1) + look(y + 1, x - 1); //@sum
                fresh[y][x] = fate(map[y][x], n); //@laws
            } //@loops
        } //@loops
        for (y = 0; y < HEIGHT; y++) //@copy
            strcpy(map[y], fresh[y]); //@copy
        display(turn); //@print
    } //@print
    return 0;
}
