// Every generation is kept in one array that is used from subscript 1, and all are printed last.
//@border infertile
//@alike i j, t d, di dj, M N, break continue
#include <stdio.h>
#define M {rows}
#define N {cols}
#define STEPS {generations}
int life[STEPS + 2][M + 2][N + 2];
int di[8] = {-1, -1, 0, 1, 1, 1, 0, -1}; //@sum
int dj[8] = {0, 1, 1, 1, 0, -1, -1, -1}; //@sum

int main(void) {
    int i = 0, j = 0, t = 0, d = 0, nb = 0;
    life[0][organism_row][organism_col] = 1; //@start
    for (t = 1; t <= STEPS; t++) { //@print copy
        for (i = 1; i <= M; i++) { //@loops
            for (j = 1; j <= N; j++) { //@loops
                if (i == 1 || i == M || j == 1 || j == N) continue; //@loops
                nb = 0; //@sum
                for (d = 0; d < 8; d++) //@sum
                    if (life[t - 1][i + di[d]][j + dj[d]] != 0) nb++; //@sum
                switch (nb) { //@laws
                case 2: //@laws
                    life[t][i][j] = life[t - 1][i][j]; //@laws copy
                    break; //@laws
                case 3: //@laws
                    life[t][i][j] = 1; //@laws
                    break; //@laws
                default: //@laws
                    life[t][i][j] = 0; //@laws
                } //@laws
            } //@loops
        } //@loops
    } //@print copy
    for (t = 0; t <= STEPS; t++) { //@print
        printf("Generation %d\n", t);
        for (i = 1; i <= M; i++) { //@print
            for (j = 1; j <= N; j++) //@print
                printf("%2d", life[t][i][j]); //@print
            printf("\n"); //@print
        } //@print
        printf("\n");
    } //@print
    return 0;
}
