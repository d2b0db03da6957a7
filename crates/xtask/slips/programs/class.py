# A class, subscripts that are wrapped by tests, and a new board that grows a cell at a time.
#@border wrap
#@alike i j, above below left right, rows cols, new_row new_grid
class Life:
    def __init__(self, rows, cols):
        self.rows = rows #@start
        self.cols = cols #@start
        self.grid = [[0 for j in range(cols)] for i in range(rows)] #@start

    def neighbors(self, i, j):
        above = i - 1 #@sum
        below = i + 1 #@sum
        left = j - 1 #@sum
        right = j + 1 #@sum
        if below == self.rows: #@sum
            below = 0 #@sum
        if right == self.cols: #@sum
            right = 0 #@sum
        g = self.grid
        near = [g[above][left], g[above][j], g[above][right]] #@sum
        near += [g[i][left], g[i][right]] #@sum
        near += [g[below][left], g[below][j], g[below][right]] #@sum
        return near.count(1) #@sum

    def advance(self):
        new_grid = [] #@copy
        for i in range(self.rows): #@loops
            new_row = [] #@copy
            for j in range(self.cols): #@loops
                n = self.neighbors(i, j) #@sum
                state = self.grid[i][j] #@laws
                if state == 0 and n == 3: #@laws
                    state = 1 #@laws
                elif state == 1 and (n < 2 or n > 3): #@laws
                    state = 0 #@laws
                new_row.append(state) #@copy laws
            new_grid.append(new_row) #@copy
        self.grid = new_grid #@copy

    def show(self, number):
        print("Generation", number)
        for row in self.grid: #@print
            line = "" #@print
            for state in row: #@print
                line += ".O"[state] #@print
            print(line) #@print


game = Life({rows}, {cols}) #@start
game.grid[organism_row - 1][organism_col - 1] = 1 #@start
game.show(0) #@print
for number in range(1, {generations+1}): #@print
    game.advance() #@copy
    game.show(number) #@print
