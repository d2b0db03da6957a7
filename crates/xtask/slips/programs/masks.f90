! Logical boards, tables of the births and the deaths, and edges that are cleared after each step.
!@border infertile
!@alike row col, k l, alive born dies, height width, true false
program life
  implicit none
  integer, parameter :: height = {rows}, width = {cols}
  logical :: alive(height,width), born(height,width), dies(height,width)
  character(len=width) :: text
  integer :: row = 0, col = 0, k = 0, l = 0, friends = 0, tick
  text = ' '
  born = .false.
  dies = .false.
  alive = .false. !@start
  alive(organism_row,organism_col) = .true. !@start
  do tick = 0, {generations} !@print
    print '(a,i0)', 'Generation ', tick
    do row = 1, height !@print
      text = repeat('.', width) !@print
      do col = 1, width !@print
        if (alive(row,col)) text(col:col) = 'X' !@print
      end do !@print
      print '(a)', text !@print
    end do !@print
    born = .false. !@laws copy
    dies = .false. !@laws copy
    do row = 1, height !@loops
      do col = 1, width !@loops
        friends = 0 !@sum
        do k = max(row - 1, 1), min(row + 1, height) !@sum
          do l = max(col - 1, 1), min(col + 1, width) !@sum
            if (k /= row .or. l /= col) then !@sum
              if (alive(k,l)) friends = friends + 1 !@sum
            end if !@sum
          end do !@sum
        end do !@sum
        if (.not. alive(row,col) .and. friends == 3) born(row,col) = .true. !@laws
        if (alive(row,col) .and. friends < 2) dies(row,col) = .true. !@laws
        if (alive(row,col) .and. friends > 3) dies(row,col) = .true. !@laws
      end do !@loops
    end do !@loops
    where (born) alive = .true. !@copy laws
    where (dies) alive = .false. !@copy laws
    alive(1,:) = .false. !@loops
    alive(height,:) = .false. !@loops
    alive(:,1) = .false. !@loops
    alive(:,width) = .false. !@loops
  end do !@print
end program life
