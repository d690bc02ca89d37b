#!/bin/sh
# Prints start_up.txt afresh, given the binary: the functions that a one-line script runs.
#
# The linker puts those side by side, so that the system maps 2 stretches of code for them and not
# 14. That saves a twelfth of the start-up. A name that is missing or stale only costs a little time.
set -eu
export LC_ALL=C

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
echo 'print("hello")' > "$folder/script.py"
valgrind -q --tool=callgrind --compress-strings=no --callgrind-out-file="$folder/calls" \
    "$1" "$folder/script.py" > /dev/null

# The dispatch loop is far larger than all the rest, and little of it runs.
nm "$1" | sed -n 's/^[0-9a-f]* [tT] \([a-z][a-z0-9_]*\).*/\1/p' | grep -vx interpret > "$folder/ours"
sed -n 's/^fn=\([a-z0-9_]*\).*/\1/p' "$folder/calls" | sort -u | grep -Fxf "$folder/ours" | fmt -100
