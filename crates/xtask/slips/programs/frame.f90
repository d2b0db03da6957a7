! A frame that is filled from the opposite edges before each step, and a subroutine for each job.
!@border wrap
!@alike i j, field frame, nrow ncol
program life
  implicit none
  integer, parameter :: nrow = {rows}, ncol = {cols}
  integer :: field(nrow,ncol), frame(0:nrow+1,0:ncol+1)
  integer :: i = 0, j = 0, day, total = 0
  frame = 0
  field = 0 !@start
  field(organism_row,organism_col) = 1 !@start
  day = 0 !@print
  do
    call draw() !@print
    if (day >= {generations}) exit !@print
    call surround() !@copy
    call evolve() !@loops
    day = day + 1 !@print
  end do
contains
  subroutine surround()
    frame(1:nrow,1:ncol) = field !@copy
    frame(0,:) = frame(nrow,:) !@sum copy
    frame(nrow+1,:) = frame(1,:) !@sum copy
    frame(:,0) = frame(:,ncol) !@sum copy
    frame(:,ncol+1) = frame(:,1) !@sum copy
  end subroutine surround

  subroutine evolve()
    do i = 1, nrow !@loops
      do j = 1, ncol !@loops
        total = sum(frame(i-1:i+1,j-1:j+1)) !@sum
        if (frame(i,j) == 1) then !@laws sum
          total = total - 1 !@sum
          if (total /= 2 .and. total /= 3) field(i,j) = 0 !@laws
        else if (total == 3) then !@laws
          field(i,j) = 1 !@laws
        end if !@laws
      end do !@loops
    end do !@loops
  end subroutine evolve

  subroutine draw()
    write (*,'(a,i4)') 'Generation', day
    do i = 1, nrow !@print
      do j = 1, ncol !@print
        if (field(i,j) == 1) then !@print
          write (*,'(a)',advance='no') ' @' !@print
        else !@print
          write (*,'(a)',advance='no') ' .' !@print
        end if !@print
      end do !@print
      write (*,*) !@print
    end do !@print
  end subroutine draw
end program life
