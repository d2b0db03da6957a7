# Tests a student's program on every push. Put this file in .github/workflows/ of the repository
# that students start from, and the Linux binary of lifeteach at .github/lifeteach.
name: Life

on: [push, workflow_dispatch]

permissions:
  contents: read

env:
  # The file that students write. Leave it empty if the assignment's [program] says what to run.
  SOURCE: mp3.f90
  # Packages that the program needs and the runner may lack.
  PACKAGES: gfortran

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the compiler
        run: |
          read -ra packages <<< "$PACKAGES"
          if [[ ${#packages[@]} -gt 0 ]] && ! dpkg --status "${packages[@]}" &> /dev/null; then
            sudo apt-get update
            sudo apt-get install --yes "${packages[@]}"
          fi
      - name: Test the program
        run: |
          chmod +x .github/lifeteach
          status=0
          .github/lifeteach test ${SOURCE:+"$SOURCE"} > "$RUNNER_TEMP/report.txt" 2>&1 || status=$?
          # Indented, the report is a block of plain text in the summary of the run.
          sed 's/^/    /' "$RUNNER_TEMP/report.txt" | tee -a "$GITHUB_STEP_SUMMARY"
          exit "$status"
