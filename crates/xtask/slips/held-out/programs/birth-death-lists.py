# The living cells are a list of pairs, changed by lists of births and deaths.
#@border dead
#@alike r c, i j, births deaths living, HEIGHT WIDTH
HEIGHT = {rows}
WIDTH = {cols}


def count_around(living, r, c):
    total = 0 #@sum
    for i in range(r - 1, r + 2): #@sum
        for j in range(c - 1, c + 2): #@sum
            if (i, j) != (r, c) and (i, j) in living: #@sum
                total = total + 1 #@sum
    return total #@sum


def main():
    living = []
    living.append((organism_row, organism_col)) #@start
    for year in range({generations+1}): #@print
        print("Generation " + str(year))
        for r in range(1, HEIGHT + 1): #@print
            for c in range(1, WIDTH + 1): #@print
                if (r, c) in living: #@print
                    print("*", end=" ") #@print
                else: #@print
                    print(".", end=" ") #@print
            print()
        births = [] #@copy
        deaths = [] #@copy
        for r in range(1, HEIGHT + 1): #@loops
            for c in range(1, WIDTH + 1): #@loops
                total = count_around(living, r, c) #@sum
                if (r, c) in living and total not in [2, 3]: #@laws
                    deaths.append((r, c)) #@laws
                if (r, c) not in living and total == 3: #@laws
                    births.append((r, c)) #@laws
        for cell in births: #@copy
            living.append(cell) #@copy
        for cell in deaths: #@copy
            if cell in living: #@copy
                living.remove(cell) #@copy


main()
