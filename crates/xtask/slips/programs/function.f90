! A function that counts nine cells and takes one away, a ring of spare cells, and SELECT CASE.
!@border dead
!@alike i j, p q x y, grid temp, m n
program life
  implicit none
  integer, parameter :: m = {rows}, n = {cols}
  integer :: grid(0:m+1,0:n+1), temp(0:m+1,0:n+1)
  integer :: i, j, step
  grid = 0 !@start
  temp = 0 !@start copy
  grid(organism_row,organism_col) = 1 !@start
  do step = 0, {generations} !@print
    print *, 'Generation', step
    do i = 1, m !@print
      print *, (merge('#', '.', grid(i,j) > 0), j = 1, n) !@print
    end do !@print
    do i = 1, m !@loops
      do j = 1, n !@loops
        select case (neighbors(i,j)) !@sum
        case (2) !@laws
          temp(i,j) = grid(i,j) !@laws
        case (3) !@laws
          temp(i,j) = 1 !@laws
        case default !@laws
          temp(i,j) = 0 !@laws
        end select !@laws
      end do !@loops
    end do !@loops
    grid(1:m,1:n) = temp(1:m,1:n) !@copy
  end do !@print
contains
  integer function neighbors(x, y)
    integer, intent(in) :: x, y
    integer :: p, q
    neighbors = 0 !@sum
    do p = x - 1, x + 1 !@sum
      do q = y - 1, y + 1 !@sum
        neighbors = neighbors + grid(p,q) !@sum
      end do !@sum
    end do !@sum
    neighbors = neighbors - grid(x,y) !@sum
  end function neighbors
end program life
