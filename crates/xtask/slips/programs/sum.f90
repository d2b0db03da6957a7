! One written-out sum, the four laws by name, and a whole-array copy.
!@border infertile
!@alike i j, old new, total gen
program life
  implicit none
  integer :: old({rows},{cols}), new({rows},{cols})
  character :: picture({rows},{cols})
  integer :: i, j, gen, total
  total = 0
  old = 0 !@start
  new = 0 !@start copy
  old(organism_row,organism_col) = 1 !@start
  do gen = 0, {generations} !@print
    picture = '-' !@print
    where (old == 1) picture = '*' !@print
    write (*,*) 'Generation', gen
    do i = 1, {rows} !@print
      write (*,'(1x,40a2)') (picture(i,j), j = 1, {cols}) !@print
    end do !@print
    do j = 2, {cols-1} !@loops
      do i = 2, {rows-1} !@loops
        total = old(i-1,j-1) + old(i,j-1) + old(i+1,j-1) & !@sum
              + old(i-1,j) + old(i+1,j) & !@sum
              + old(i-1,j+1) + old(i,j+1) + old(i+1,j+1) !@sum
        if (old(i,j) == 1) then !@laws
          if (total < 2) then !@laws
            new(i,j) = 0 !@laws
          else if (total > 3) then !@laws
            new(i,j) = 0 !@laws
          else !@laws
            new(i,j) = 1 !@laws
          end if !@laws
        else !@laws
          new(i,j) = 0 !@laws
          if (total == 3) new(i,j) = 1 !@laws
        end if !@laws
      end do !@loops
    end do !@loops
    old = new !@copy
  end do !@print
end program life
