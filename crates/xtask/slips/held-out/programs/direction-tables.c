// Two tables of directions, a function that looks at one cell, and a board of counts.
//@border dead
//@alike row col, drow dcol, world neighbors, N M
#include <stdio.h>
#include <stdbool.h>
#define N {rows}
#define M {cols}

int drow[8] = {-1, -1, -1, 0, 0, 1, 1, 1}; //@sum
int dcol[8] = {-1, 0, 1, -1, 1, -1, 0, 1}; //@sum

bool is_alive(int world[N][M], int row, int col) {
    if (row < 0 || row >= N) //@sum
        return false; //@sum
    if (col < 0 || col >= M) //@sum
        return false; //@sum
    return world[row][col] == 1; //@sum
}

int main(void) {
    static int world[N][M];
    static int neighbors[N][M];
    int row, col, k, gen = 0;
    world[organism_row - 1][organism_col - 1] = 1; //@start
    while (gen <= {generations}) { //@print
        printf("Generation %d\n", gen);
        for (row = 0; row < N; row++) { //@print
            for (col = 0; col < M; col++) { //@print
                if (world[row][col] == 1) //@print
                    printf("O"); //@print
                else //@print
                    printf("-"); //@print
            } //@print
            printf("\n");
        } //@print
        for (row = 0; row < N; row++) { //@loops sum
            for (col = 0; col < M; col++) { //@loops sum
                neighbors[row][col] = 0; //@sum
                for (k = 0; k < 8; k++) //@sum
                    if (is_alive(world, row + drow[k], col + dcol[k])) //@sum
                        neighbors[row][col]++; //@sum
            } //@loops sum
        } //@loops sum
        for (row = 0; row < N; row++) { //@loops
            for (col = 0; col < M; col++) { //@loops
                if (world[row][col] == 1) { //@laws
                    if (neighbors[row][col] != 2 && neighbors[row][col] != 3) //@laws
                        world[row][col] = 0; //@laws
                } else { //@laws
                    if (neighbors[row][col] == 3) //@laws
                        world[row][col] = 1; //@laws
                } //@laws
            } //@loops
        } //@loops
        gen++; //@print
    } //@print
    return 0;
}
