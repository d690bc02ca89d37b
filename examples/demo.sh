#!/bin/sh
# Shows the main examples, with what each prints as a script and when typed at the prompt.
set -eu
ispy=${1:-ispy}
folder=$(dirname "$0")
script_output=$(mktemp)
trap 'rm -f "$script_output"' EXIT

for name in small_and_large function_pools long_strings intern free_list; do
    example=$folder/$name.py
    printf '\n==== %s\n\n' "$example"
    sed 's/^./    &/' "$example"
    "$ispy" "$example" > "$script_output"
    printf '\n    %-36s%s\n    %-36s%s\n' 'As a script' 'At the prompt' ----------- -------------
    "$ispy" -q -i < "$example" 2> /dev/null | paste "$script_output" - |
        awk -F '\t' '{ printf "    %-36s%-36s%s\n", $1, $2, $1 == $2 ? "" : "<- differs" }'
done
printf '\nFor the reasons, try: %s --explain %s\n' "$ispy" "$folder/small_and_large.py"
