! Logical boards, a subroutine for each job, and COUNT over a section.
!@border infertile
!@alike row col, alive future, height width, .true. .false.
program game
  implicit none
  integer, parameter :: height = {rows}, width = {cols}
  logical :: alive(height,width), future(height,width)
  integer :: day
  alive = .false. !@start
  alive(organism_row,organism_col) = .true. !@start
  day = 0
  call show() !@print
  do day = 1, {generations} !@print
    call evolve() !@loops
    alive = future !@copy
    call show() !@print
  end do !@print
contains
  subroutine evolve()
    integer :: row, col, friends
    future = .false. !@copy
    do row = 2, height - 1 !@loops
      do col = 2, width - 1 !@loops
        friends = count(alive(row-1:row+1, col-1:col+1)) !@sum
        if (alive(row,col)) friends = friends - 1 !@sum
        if (alive(row,col) .and. (friends == 2 .or. friends == 3)) then !@laws
          future(row,col) = .true. !@laws
        else if (.not. alive(row,col) .and. friends == 3) then !@laws
          future(row,col) = .true. !@laws
        end if !@laws
      end do !@loops
    end do !@loops
  end subroutine evolve

  subroutine show()
    integer :: row, col
    print '(a,i3)', 'Generation', day
    do row = 1, height !@print
      do col = 1, width !@print
        if (alive(row,col)) then !@print
          write (*,'(a)',advance='no') 'X' !@print
        else !@print
          write (*,'(a)',advance='no') '.' !@print
        end if !@print
      end do !@print
      write (*,*)
    end do !@print
  end subroutine show
end program game
