// A function that wraps its subscripts by remainders, arrays on the stack, and memcpy.
//@border wrap
//@alike r c, up down left right, cur nxt, NR NC
#include <stdio.h>
#include <string.h>
#define NR {rows}
#define NC {cols}

int around(int cur[NR][NC], int r, int c) {
    int up = (r + NR - 1) % NR; //@sum
    int down = (r + 1) % NR; //@sum
    int left = (c + NC - 1) % NC; //@sum
    int right = (c + 1) % NC; //@sum
    return cur[up][left] + cur[up][c] + cur[up][right] //@sum
        + cur[r][left] + cur[r][right] //@sum
        + cur[down][left] + cur[down][c] + cur[down][right]; //@sum
}

int main(void) {
    int cur[NR][NC] = {0}, nxt[NR][NC] = {0};
    cur[organism_row - 1][organism_col - 1] = 1; //@start
    for (int g = 0; g <= {generations}; g++) { //@print
        printf("Generation %d\n", g);
        for (int r = 0; r < NR; r++) { //@print
            for (int c = 0; c < NC; c++) //@print
                putchar(cur[r][c] ? '#' : '.'); //@print
            puts("");
        } //@print
        for (int r = 0; r < NR; r++) { //@loops
            for (int c = 0; c < NC; c++) { //@loops
                int n = around(cur, r, c); //@sum
                if (n < 2 || n > 3) //@laws
                    nxt[r][c] = 0; //@laws
                else if (n == 3) //@laws
                    nxt[r][c] = 1; //@laws
                else //@laws
                    nxt[r][c] = cur[r][c]; //@laws
            } //@loops
        } //@loops
        memcpy(cur, nxt, sizeof cur); //@copy
    } //@print
    return 0;
}
