#!/usr/bin/env bash
# What including warren.hpp adds, at -O0, to a file that already includes the standard headers that it uses.
set -euo pipefail
include=$(dirname "$0")/../include
standard=$(grep -rhE '^#include <[a-z_]+>' --exclude-dir=io "$include" | sort -u)

# Prints the label and the CPU seconds of one compilation.
compile() {
    local TIMEFORMAT="$1 %U %S"
    { time "${CXX:-c++}" -std=c++20 -O0 -I"$include" -x c++ -c -o /dev/null - <<<"$2"; } 2>&1
}

# The two files take nine turns each, and the least time counts.
for _ in {1..9}; do
    compile without "$standard"
    compile with "$standard"$'\n#include <warren/warren.hpp>'
done | awk '
    !($1 in least) || $2 + $3 < least[$1] { least[$1] = $2 + $3 }
    END {
        added = least["with"] - least["without"]
        printf "Including warren.hpp adds %.2f s to %.2f s (%s under 0.5 s)\n", added, least["without"],
               added < 0.5 ? "must be" : "MISSES"
    }'
