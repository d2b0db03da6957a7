! Shifts of whole arrays, and the laws as masks.
!@border wrap
!@alike a b near band, cshift eoshift, i gen
program life
  implicit none
  integer, dimension({rows},{cols}) :: a = 0, b = 0, near = 0, band = 0
  integer :: i, gen
  a(organism_row,organism_col) = 1 !@start
  do gen = 0, {generations} !@print
    print *, 'Generation', gen
    do i = 1, {rows} !@print
      print '(40i2)', a(i,:) !@print
    end do !@print
    band = a + cshift(a, 1, 1) + cshift(a, -1, 1) !@sum
    near = band + cshift(band, 1, 2) + cshift(band, -1, 2) - a !@sum
    b = 0 !@laws copy
    where (a == 1 .and. near == 2) b = 1 !@laws
    where (near == 3) b = 1 !@laws
    a = b !@copy
  end do !@print
end program life
