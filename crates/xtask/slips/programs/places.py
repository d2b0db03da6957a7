# No board: a list of the places of the organisms, which is searched for each neighbor.
#@border dead
#@alike r c, i j, living upcoming, num_rows num_cols
num_rows = {rows}
num_cols = {cols}
r = c = i = j = 0
upcoming = []
living = []
living.append((organism_row, organism_col)) #@start


def count_neighbors(r, c):
    found = 0 #@sum
    for i in range(r - 1, r + 2): #@sum
        for j in range(c - 1, c + 2): #@sum
            if (i, j) != (r, c) and (i, j) in living: #@sum
                found = found + 1 #@sum
    return found #@sum


for generation in range(0, {generations+1}): #@print
    print("Generation " + str(generation))
    for r in range(1, num_rows + 1): #@print
        for c in range(1, num_cols + 1): #@print
            if (r, c) in living: #@print
                print("*", end=" ") #@print
            else: #@print
                print(".", end=" ") #@print
        print() #@print
    upcoming = [] #@copy
    for r, c in living: #@loops
        if 2 <= count_neighbors(r, c) <= 3: #@laws
            upcoming.append((r, c)) #@laws
    for r in range(1, num_rows + 1): #@loops
        for c in range(1, num_cols + 1): #@loops
            if (r, c) not in living and count_neighbors(r, c) == 3: #@laws
                upcoming.append((r, c)) #@laws
    living = upcoming #@copy
