#!/usr/bin/env bash
# Prints the table of docs/c.md: microseconds in C++ and through each binding, the best of 30 runs. A figure is in bold
# where it passes C++'s by more than 20% and 50 microseconds. Each binding's check times it when TIMES names a folder.
set -euo pipefail
cd "$(dirname "$0")/.."
export TIMES=$PWD/build/binding-times PLATFORMS=linux
rm -rf "$TIMES"
mkdir -p "$TIMES"
c++ -std=c++20 -O2 -DNDEBUG -Iinclude bindings/c/tests/reference.cpp -o build/reference
for binding in c csharp godot; do
    .ci/checks/bindings-$binding >&2 || (($? == 77))
done
build/reference names >"$TIMES/names"
build/reference time >"$TIMES/C++"

cd "$TIMES"
columns=(names C++ C first NET Mono Godot)
touch "${columns[@]}" # A check that was skipped leaves its column empty.
echo '| | C++ | C | C, new recipe | .NET | Mono | Godot |'
echo '|---|--:|--:|--:|--:|--:|--:|'
paste "${columns[@]}" | awk -F '\t' '$1 != "" {
    printf "| %s |", $1
    for (column = 2; column <= NF; ++column) {
        figure = $column
        while (match(figure, /[0-9][0-9][0-9][0-9](,|$)/)) figure = substr(figure, 1, RSTART) "," substr(figure, RSTART + 1)
        printf ($column + 0 > 1.2 * $2 + 50 ? " **%s** |" : " %s |"), figure
    }
    print ""
}'
