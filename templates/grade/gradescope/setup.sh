#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder. lifeteach is in the zip, so all there is
# to install are the packages in compilers.txt, if the zip has that. A binary that cannot run here,
# or a fault in assignment.toml, fails the build now and not when the first student submits.
set -euo pipefail

# A trial may unpack the zip anywhere.
cd /autograder/source 2> /dev/null || cd "$(dirname "$0")"

if [[ -f lifeteach && ! -x lifeteach ]]; then
    chmod +x lifeteach
fi
PATH="$PWD:$PATH"
lifeteach --version
lifeteach run > /dev/null

if [[ -f compilers.txt ]]; then
    # A package's name has no other characters, and an editor may have added some.
    read -ra packages <<< "$(sed 's/#.*//' compilers.txt | tr -c 'a-zA-Z0-9+.-' ' ')"
    if [[ ${#packages[@]} -gt 0 ]] && ! dpkg --status "${packages[@]}" &> /dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install --yes "${packages[@]}"
    fi
fi
