! A test for each neighbor on a board of characters, and a work array that begins as a copy.
!@border infertile
!@alike r c, world next, nr nc
program life
  implicit none
  integer, parameter :: nr = {rows}, nc = {cols}
  character :: world(nr,nc), next(nr,nc)
  integer :: r, c, t, k
  k = 0
  world = '.' !@start
  world(organism_row,organism_col) = 'O' !@start
  call show(0) !@print
  do t = 1, {generations} !@print
    next = world !@copy
    do r = 2, nr - 1 !@loops
      do c = 2, nc - 1 !@loops
        k = 0 !@sum
        if (world(r-1,c-1) == 'O') k = k + 1 !@sum
        if (world(r-1,c) == 'O') k = k + 1 !@sum
        if (world(r-1,c+1) == 'O') k = k + 1 !@sum
        if (world(r,c-1) == 'O') k = k + 1 !@sum
        if (world(r,c+1) == 'O') k = k + 1 !@sum
        if (world(r+1,c-1) == 'O') k = k + 1 !@sum
        if (world(r+1,c) == 'O') k = k + 1 !@sum
        if (world(r+1,c+1) == 'O') k = k + 1 !@sum
        if (k <= 1 .or. k >= 4) next(r,c) = '.' !@laws
        if (k == 3) next(r,c) = 'O' !@laws
      end do !@loops
    end do !@loops
    do r = 1, nr !@copy
      do c = 1, nc !@copy
        world(r,c) = next(r,c) !@copy
      end do !@copy
    end do !@copy
    call show(t) !@print
  end do !@print
contains
  subroutine show(number)
    integer, intent(in) :: number
    print '(a,i3)', 'Generation', number
    do r = 1, nr !@print
      print *, world(r,:) !@print
    end do
  end subroutine show
end program life
