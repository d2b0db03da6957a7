// A guarded test for each neighbor, and a copy in loops.
//@border dead
//@alike i j, board next, ROWS COLS
#include <stdio.h>
#define ROWS {rows}
#define COLS {cols}
int board[ROWS][COLS], next[ROWS][COLS];

int main(void) {
    int i = 0, j = 0, count = 0;
    board[organism_row - 1][organism_col - 1] = 1; //@start
    for (int gen = 0; gen <= {generations}; gen++) { //@print
        printf("Generation %d\n", gen);
        for (i = 0; i < ROWS; i++) { //@print
            for (j = 0; j < COLS; j++) //@print
                putchar(board[i][j] == 1 ? '*' : '.'); //@print
            putchar('\n');
        } //@print
        for (i = 0; i < ROWS; i++) { //@loops
            for (j = 0; j < COLS; j++) { //@loops
                count = 0; //@sum
                if (i > 0 && j > 0 && board[i - 1][j - 1]) count++; //@sum
                if (i > 0 && board[i - 1][j]) count++; //@sum
                if (i > 0 && j < COLS - 1 && board[i - 1][j + 1]) count++; //@sum
                if (j > 0 && board[i][j - 1]) count++; //@sum
                if (j < COLS - 1 && board[i][j + 1]) count++; //@sum
                if (i < ROWS - 1 && j > 0 && board[i + 1][j - 1]) count++; //@sum
                if (i < ROWS - 1 && board[i + 1][j]) count++; //@sum
                if (i < ROWS - 1 && j < COLS - 1 && board[i + 1][j + 1]) count++; //@sum
                if (board[i][j] == 1 && (count == 2 || count == 3)) //@laws
                    next[i][j] = 1; //@laws
                else if (board[i][j] == 0 && count == 3) //@laws
                    next[i][j] = 1; //@laws
                else //@laws
                    next[i][j] = 0; //@laws
            } //@loops
        } //@loops
        for (i = 0; i < ROWS; i++) //@copy
            for (j = 0; j < COLS; j++) //@copy
                board[i][j] = next[i][j]; //@copy
    } //@print
    return 0;
}
