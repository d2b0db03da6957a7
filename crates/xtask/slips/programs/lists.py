# A list of the living cells, which is changed by lists of the births and the deaths.
#@border dead
#@alike row col, r c, births deaths living, num_rows num_cols, append remove
num_rows = {rows}
num_cols = {cols}
living = [] #@start
living.append((organism_row, organism_col)) #@start


def neighbours(row, col):
    total = 0 #@sum
    for r, c in living: #@sum
        if abs(r - row) <= 1 and abs(c - col) <= 1: #@sum
            if (r, c) != (row, col): #@sum
                total = total + 1 #@sum
    return total #@sum


gen = 0 #@print
while gen <= {generations}: #@print
    print("Generation " + str(gen))
    for row in range(1, num_rows + 1): #@print
        text = "" #@print
        for col in range(1, num_cols + 1): #@print
            if (row, col) in living: #@print
                text = text + "* " #@print
            else: #@print
                text = text + "- " #@print
        print(text) #@print
    births = [] #@copy
    deaths = [] #@copy
    for row in range(1, num_rows + 1): #@loops
        for col in range(1, num_cols + 1): #@loops
            number = neighbours(row, col) #@sum
            if (row, col) in living: #@laws
                if number != 2 and number != 3: #@laws
                    deaths.append((row, col)) #@laws
            else: #@laws
                if number == 3: #@laws
                    births.append((row, col)) #@laws
    for cell in deaths: #@copy
        living.remove(cell) #@copy
    for cell in births: #@copy
        living.append(cell) #@copy
    gen = gen + 1 #@print
