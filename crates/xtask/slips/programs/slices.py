# Sums of slices, a chain of the four laws, and a work board that begins as a copy.
#@border infertile
#@alike i j, cells after
import copy

i = j = 0
after = [[0] * {cols} for _ in range({rows})]
cells = [[0] * {cols} for _ in range({rows})] #@start copy
cells[organism_row - 1][organism_col - 1] = 1 #@start
time = 0 #@print
while time <= {generations}: #@print
    print("Generation", time)
    for i in range({rows}): #@print
        print(*cells[i]) #@print
    after = copy.deepcopy(cells) #@copy
    for i in range(1, {rows-1}): #@loops
        for j in range(1, {cols-1}): #@loops
            s = sum(cells[i - 1][j - 1:j + 2]) #@sum
            s += cells[i][j - 1] + cells[i][j + 1] #@sum
            s += sum(cells[i + 1][j - 1:j + 2]) #@sum
            if cells[i][j] == 1 and s < 2: #@laws
                after[i][j] = 0 #@laws
            elif cells[i][j] == 1 and s > 3: #@laws
                after[i][j] = 0 #@laws
            elif cells[i][j] == 0 and s == 3: #@laws
                after[i][j] = 1 #@laws
    cells = after #@copy
    time += 1 #@print
