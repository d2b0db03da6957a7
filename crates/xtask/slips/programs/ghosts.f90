! The edges are copied into ghost cells, and a second pass applies the laws to a table of counts.
!@border wrap
!@alike x y, m n, cell nb
program torus
  implicit none
  integer, parameter :: m = {rows}, n = {cols}
  integer :: cell(0:m+1,0:n+1), nb(m,n)
  integer :: x, y, time
  character(len=n) :: text
  nb = 0
  cell = 0 !@start
  cell(organism_row,organism_col) = 1 !@start
  time = 0 !@print
  do while (time <= {generations}) !@print
    write (*,'(a,i0)') 'Generation ', time
    do y = 1, m !@print
      text = repeat('.', n) !@print
      do x = 1, n !@print
        if (cell(y,x) == 1) text(x:x) = '#' !@print
      end do !@print
      write (*,'(a)') text !@print
    end do !@print
    do x = 1, n !@sum
      cell(0,x) = cell(m,x) !@sum
      cell(m+1,x) = cell(1,x) !@sum
    end do !@sum
    do y = 0, m + 1 !@sum
      cell(y,0) = cell(y,n) !@sum
      cell(y,n+1) = cell(y,1) !@sum
    end do !@sum
    do y = 1, m !@loops sum
      do x = 1, n !@loops sum
        nb(y,x) = cell(y-1,x) + cell(y+1,x) !@sum
        nb(y,x) = nb(y,x) + cell(y,x-1) + cell(y,x+1) !@sum
        nb(y,x) = nb(y,x) + cell(y-1,x-1) + cell(y-1,x+1) !@sum
        nb(y,x) = nb(y,x) + cell(y+1,x-1) + cell(y+1,x+1) !@sum
      end do !@loops sum
    end do !@loops sum
    do y = 1, m !@loops
      do x = 1, n !@loops
        if (nb(y,x) .lt. 2) cell(y,x) = 0 !@laws
        if (nb(y,x) .gt. 3) cell(y,x) = 0 !@laws
        if (nb(y,x) .eq. 3) cell(y,x) = 1 !@laws
      end do !@loops
    end do !@loops
    time = time + 1 !@print
  end do !@print
end program torus
