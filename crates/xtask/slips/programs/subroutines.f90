! A logical board, subroutines, two small loops for the count, and SELECT CASE for the laws.
!@border infertile
!@alike row col, a b, grid temp, nrows ncols, .true. .false.
program game
  implicit none
  integer, parameter :: nrows = {rows}, ncols = {cols}
  logical :: grid(nrows,ncols)
  integer :: step
  grid = .false. !@start
  grid(organism_row,organism_col) = .true. !@start
  call show(0) !@print
  do step = 1, {generations} !@print
    call advance() !@copy
    call show(step) !@print
  end do !@print
contains
  subroutine show(number)
    integer, intent(in) :: number
    integer :: row, col
    print *, 'Generation', number
    do row = 1, nrows !@print
      do col = 1, ncols !@print
        if (grid(row,col)) then !@print
          write (*,'(a)',advance='no') 'X' !@print
        else !@print
          write (*,'(a)',advance='no') '.' !@print
        end if !@print
      end do !@print
      write (*,*)
    end do !@print
  end subroutine show

  integer function friends(row, col)
    integer, intent(in) :: row, col
    integer :: a, b, found
    found = 0 !@sum
    do a = row - 1, row + 1 !@sum
      do b = col - 1, col + 1 !@sum
        if (a /= row .or. b /= col) then !@sum
          if (grid(a,b)) found = found + 1 !@sum
        end if !@sum
      end do !@sum
    end do !@sum
    friends = found !@sum
  end function friends

  subroutine advance()
    logical :: temp(nrows,ncols)
    integer :: row, col
    temp = .false. !@copy
    do row = 2, nrows - 1 !@loops
      do col = 2, ncols - 1 !@loops
        select case (friends(row, col)) !@sum laws
        case (2) !@laws
          temp(row,col) = grid(row,col) !@laws
        case (3) !@laws
          temp(row,col) = .true. !@laws
        case default !@laws
          temp(row,col) = .false. !@laws
        end select !@laws
      end do !@loops
    end do !@loops
    grid = temp !@copy
  end subroutine advance
end program game
