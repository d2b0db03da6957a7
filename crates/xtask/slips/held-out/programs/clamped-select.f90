! The window is clamped with MAX and MIN, and SELECT CASE holds the laws.
!@border dead
!@alike i j, k l, a b, nrow ncol, max min, top bottom, first last
program conway
  implicit none
  integer, parameter :: nrow = {rows}, ncol = {cols}
  integer :: a(nrow,ncol), b(nrow,ncol)
  integer :: i, j, k, l, t, s, top, bottom, first, last
  s = 0
  a = 0 !@start
  b = 0 !@copy
  a(organism_row,organism_col) = 1 !@start
  do t = 0, {generations} !@print
    print *, 'Generation', t
    do i = 1, nrow !@print
      print '(80i2)', (a(i,j), j = 1, ncol) !@print
    end do !@print
    do i = 1, nrow !@loops
      do j = 1, ncol !@loops
        top = max(i-1, 1) !@sum
        bottom = min(i+1, nrow) !@sum
        first = max(j-1, 1) !@sum
        last = min(j+1, ncol) !@sum
        s = 0 !@sum
        do k = top, bottom !@sum
          do l = first, last !@sum
            if (k /= i .or. l /= j) s = s + a(k,l) !@sum
          end do !@sum
        end do !@sum
        select case (s) !@laws
        case (2) !@laws
          b(i,j) = a(i,j) !@laws
        case (3) !@laws
          b(i,j) = 1 !@laws
        case default !@laws
          b(i,j) = 0 !@laws
        end select !@laws
      end do !@loops
    end do !@loops
    do i = 1, nrow !@copy
      do j = 1, ncol !@copy
        a(i,j) = b(i,j) !@copy
      end do !@copy
    end do !@copy
  end do !@print
end program conway
