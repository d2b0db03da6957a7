#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder. There is nothing to install: lifeteach
# is in the zip. A binary that cannot run here, or a fault in assignment.toml, fails the build now
# and not when the first student submits.
set -euo pipefail

# A trial may unpack the zip anywhere.
cd /autograder/source 2> /dev/null || cd "$(dirname "$0")"

if [[ -f lifeteach && ! -x lifeteach ]]; then
    chmod +x lifeteach
fi
PATH="$PWD:$PATH"
lifeteach --version
lifeteach run > /dev/null
