# A class whose step builds the next board row by row, with remainders for the edges.
#@border wrap
#@alike row col, dr dc, rows cols, new_row new_grid
class Life:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.grid = [[0 for col in range(cols)] for row in range(rows)] #@start

    def neighbors(self, row, col):
        count = 0 #@sum
        for dr in [-1, 0, 1]: #@sum
            for dc in [-1, 0, 1]: #@sum
                if dr == 0 and dc == 0: #@sum
                    continue #@sum
                count += self.grid[(row + dr) % self.rows][(col + dc) % self.cols] #@sum
        return count #@sum

    def step(self):
        new_grid = [] #@copy
        for row in range(self.rows): #@loops
            new_row = [] #@copy
            for col in range(self.cols): #@loops
                count = self.neighbors(row, col) #@sum
                if self.grid[row][col] == 1 and (count == 2 or count == 3): #@laws
                    new_row.append(1) #@laws
                elif self.grid[row][col] == 0 and count == 3: #@laws
                    new_row.append(1) #@laws
                else: #@laws
                    new_row.append(0) #@laws
            new_grid.append(new_row) #@copy
        self.grid = new_grid #@copy

    def show(self):
        for row in self.grid: #@print
            print(" ".join(["#" if value == 1 else "-" for value in row])) #@print


game = Life({rows}, {cols})
game.grid[organism_row - 1][organism_col - 1] = 1 #@start
for number in range({generations+1}): #@print
    print(f"Generation {number}")
    game.show() #@print
    game.step() #@loops
