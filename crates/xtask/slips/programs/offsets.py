# A list of offsets with a test of the bounds, and a function that returns a new board.
#@border dead
#@alike row col, y x, dy dx, board result, ROWS COLS, True False
ROWS, COLS = {rows}, {cols}
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] #@sum


def step(board):
    result = [[False] * COLS for _ in range(ROWS)] #@copy
    for row in range(ROWS): #@loops
        for col in range(COLS): #@loops
            alive = 0 #@sum
            for dy, dx in AROUND: #@sum
                y = row + dy #@sum
                x = col + dx #@sum
                if y >= 0 and y < ROWS and x >= 0 and x < COLS: #@sum
                    alive += board[y][x] #@sum
            if board[row][col] and alive in (2, 3): #@laws
                result[row][col] = True #@laws
            if not board[row][col] and alive == 3: #@laws
                result[row][col] = True #@laws
    return result #@copy


board = [[False] * COLS for _ in range(ROWS)] #@start copy
board[organism_row - 1][organism_col - 1] = True #@start
for number in range({generations+1}): #@print
    print("Generation", number)
    for line in board: #@print
        print(" ".join("#" if cell else "-" for cell in line)) #@print
    board = step(board) #@copy
