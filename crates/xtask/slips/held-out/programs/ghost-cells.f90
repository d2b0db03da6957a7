! The edges are copied into a ring of ghost cells before each generation.
!@border wrap
!@alike x y, cell later, nx ny
program torus
  implicit none
  integer, parameter :: ny = {rows}, nx = {cols}
  integer :: cell(0:ny+1,0:nx+1), later(0:ny+1,0:nx+1)
  integer :: x, y, step, nb
  character(len=nx) :: line
  cell = 0 !@start
  later = 0 !@copy
  cell(organism_row,organism_col) = 1 !@start
  step = 0 !@print
  do while (step <= {generations}) !@print
    write (*,'(a,i0)') 'Generation ', step
    do y = 1, ny !@print
      line = repeat('.', nx) !@print
      do x = 1, nx !@print
        if (cell(y,x) == 1) line(x:x) = '#' !@print
      end do !@print
      write (*,'(a)') line !@print
    end do !@print
    cell(0,1:nx) = cell(ny,1:nx) !@sum
    cell(ny+1,1:nx) = cell(1,1:nx) !@sum
    cell(:,0) = cell(:,nx) !@sum
    cell(:,nx+1) = cell(:,1) !@sum
    do y = 1, ny !@loops
      do x = 1, nx !@loops
        nb = sum(cell(y-1,x-1:x+1)) !@sum
        nb = nb + cell(y,x-1) + cell(y,x+1) !@sum
        nb = nb + sum(cell(y+1,x-1:x+1)) !@sum
        later(y,x) = cell(y,x) !@laws copy
        if (cell(y,x) == 1 .and. nb < 2) later(y,x) = 0 !@laws
        if (cell(y,x) == 1 .and. nb > 3) later(y,x) = 0 !@laws
        if (cell(y,x) == 0 .and. nb == 3) later(y,x) = 1 !@laws
      end do !@loops
    end do !@loops
    cell = later !@copy
    step = step + 1 !@print
  end do !@print
end program torus
