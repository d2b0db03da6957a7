# Each organism adds to a table of counts, and then the one board is changed.
#@border infertile
#@alike r c, a b, grid counts, height width
height, width = {rows}, {cols}
r = c = a = b = 0
counts = [[0] * width for _ in range(height)]
grid = [[0] * width for _ in range(height)] #@start copy
grid[organism_row - 1][organism_col - 1] = 1 #@start
for generation in range({generations+1}): #@print
    print("Generation", generation)
    for r in range(height): #@print
        print("".join("o" if grid[r][c] else "." for c in range(width))) #@print
    counts = [[0] * width for _ in range(height)] #@sum
    for r in range(1, height - 1): #@loops sum
        for c in range(1, width - 1): #@loops sum
            if grid[r][c] == 1: #@sum
                for a in (-1, 0, 1): #@sum
                    for b in (-1, 0, 1): #@sum
                        counts[r + a][c + b] += 1 #@sum
                counts[r][c] -= 1 #@sum
    for r in range(1, height - 1): #@loops
        for c in range(1, width - 1): #@loops
            if counts[r][c] == 3: #@laws
                grid[r][c] = 1 #@laws
            elif counts[r][c] != 2: #@laws
                grid[r][c] = 0 #@laws
