// Flat arrays, loops over offsets, and two pointers that change places.
//@border infertile
//@alike x y, dx dy, now then spare, W H, continue break
#include <stdio.h>
#define H {rows}
#define W {cols}
int first[H * W], second[H * W];

int main(void) {
    int *now = first, *then = second, *spare = first;
    int x = 0, y = 0, dx = 0, dy = 0, live = 0;
    now[(organism_row - 1) * W + organism_col - 1] = 1; //@start
    for (int gen = 0; gen < {generations+1}; gen++) { //@print
        printf("Generation %d:\n", gen);
        for (y = 0; y < H; y++) { //@print
            for (x = 0; x < W; x++) //@print
                printf("%c ", now[y * W + x] ? 'X' : '-'); //@print
            printf("\n");
        } //@print
        for (y = 1; y < H - 1; y++) { //@loops
            for (x = 1; x < W - 1; x++) { //@loops
                live = 0; //@sum
                for (dy = -1; dy <= 1; dy++) { //@sum
                    for (dx = -1; dx <= 1; dx++) { //@sum
                        if (dx == 0 && dy == 0) continue; //@sum
                        live += now[(y + dy) * W + x + dx]; //@sum
                    } //@sum
                } //@sum
                then[y * W + x] = live == 3 || (live == 2 && now[y * W + x]); //@laws
            } //@loops
        } //@loops
        spare = now; //@copy
        now = then; //@copy
        then = spare; //@copy
    } //@print
    return 0;
}
