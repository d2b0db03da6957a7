#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder. There is nothing to install: lifeteach
# is in the zip. A binary that cannot run here, or a fault in assignment.toml, fails the build now
# and not when the first student submits.
set -euo pipefail

cd "$(dirname "$0")"
# Where this script was copied out of the zip, the other files are in their usual place.
[[ -f run_autograder && -f setup.sh ]] || cd /autograder/source

if [[ -f lifeteach ]]; then
    chmod +x lifeteach
fi
PATH="$PWD:$PATH"
lifeteach --version
lifeteach run > /dev/null
