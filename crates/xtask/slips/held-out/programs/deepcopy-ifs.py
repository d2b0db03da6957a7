# A deep copy of the board, and one test for each of the eight neighbors.
#@border infertile
#@alike x y, board new_board, num_rows num_cols
import copy

num_rows = {rows}
num_cols = {cols}


def print_board(board):
    for y in range(num_rows): #@print
        line = "" #@print
        for x in range(num_cols): #@print
            line = line + board[y][x] #@print
        print(line) #@print


def get_neighbors(board, y, x):
    n = 0 #@sum
    if board[y - 1][x - 1] == "X": n += 1 #@sum
    if board[y - 1][x] == "X": n += 1 #@sum
    if board[y - 1][x + 1] == "X": n += 1 #@sum
    if board[y][x - 1] == "X": n += 1 #@sum
    if board[y][x + 1] == "X": n += 1 #@sum
    if board[y + 1][x - 1] == "X": n += 1 #@sum
    if board[y + 1][x] == "X": n += 1 #@sum
    if board[y + 1][x + 1] == "X": n += 1 #@sum
    return n #@sum


board = []
for y in range(num_rows): #@start
    board.append(["."] * num_cols) #@start
board[organism_row - 1][organism_col - 1] = "X" #@start
print("Generation 0")
print_board(board) #@print
for gen in range(1, {generations+1}): #@print
    new_board = copy.deepcopy(board) #@copy
    for y in range(1, num_rows - 1): #@loops
        for x in range(1, num_cols - 1): #@loops
            n = get_neighbors(board, y, x) #@sum
            if board[y][x] == "X": #@laws
                if n < 2 or n > 3: #@laws
                    new_board[y][x] = "." #@laws
            elif n == 3: #@laws
                new_board[y][x] = "X" #@laws
    board = new_board #@copy
    print("Generation", gen)
    print_board(board) #@print
