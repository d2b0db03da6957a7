# A class, subscripts that are wrapped by tests, and a deep copy of the board.
#@border wrap
#@alike r c, i j, nr nc, height width, grid new_grid
import copy


class Life:
    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.grid = [] #@start
        for r in range(height): #@start
            self.grid.append([0] * width) #@start

    def count_neighbors(self, r, c):
        count = 0 #@sum
        for i in range(-1, 2): #@sum
            for j in range(-1, 2): #@sum
                if i == 0 and j == 0: #@sum
                    continue #@sum
                nr = r + i #@sum
                nc = c + j #@sum
                if nr == self.height: #@sum
                    nr = 0 #@sum
                if nc == self.width: #@sum
                    nc = 0 #@sum
                if self.grid[nr][nc] == 1: #@sum
                    count += 1 #@sum
        return count #@sum

    def tick(self):
        new_grid = copy.deepcopy(self.grid) #@copy
        for r in range(self.height): #@loops
            for c in range(self.width): #@loops
                n = self.count_neighbors(r, c) #@sum
                if self.grid[r][c] == 1: #@laws
                    if n < 2 or n > 3: #@laws
                        new_grid[r][c] = 0 #@laws
                elif n == 3: #@laws
                    new_grid[r][c] = 1 #@laws
        self.grid = new_grid #@copy

    def display(self):
        for r in range(self.height): #@print
            for c in range(self.width): #@print
                if self.grid[r][c] == 1: #@print
                    print("O", end="") #@print
                else: #@print
                    print(".", end="") #@print
            print()


game = Life({rows}, {cols})
game.grid[organism_row - 1][organism_col - 1] = 1 #@start
for generation in range({generations+1}): #@print
    print("Generation", generation)
    game.display() #@print
    game.tick() #@copy
