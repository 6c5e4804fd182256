#!/usr/bin/env bash
# What including each module adds, at -O0, to a file that already includes the standard headers that warren uses.
set -euo pipefail
include=$(dirname "$0")/../include
standard=$(grep -rhE '^#include <[a-z_]+>' --exclude-dir=io "$include" | sort -u)
(($#)) || set -- core grid graph topology search place maze rooms tiles warren

# Prints the label and the CPU seconds of one compilation.
compile() {
    local TIMEFORMAT="$1 %U %S"
    { time "${CXX:-c++}" -std=c++20 -O0 -I"$include" -x c++ -c -o /dev/null - <<<"$2"; } 2>&1
}

# The files take five turns each, and the least time counts.
for _ in {1..5}; do
    compile none "$standard"
    for module; do compile "$module" "$standard"$'\n'"#include <warren/$module.hpp>"; done
done | awk '
    !($1 in least) { order[++count] = $1 }
    !($1 in least) || $2 + $3 < least[$1] { least[$1] = $2 + $3 }
    END {
        for (each = 2; each <= count; ++each) {
            added = least[order[each]] - least["none"]
            limit = order[each] == "warren" ? 1.5 : 0.7
            printf "Including %s.hpp adds %.2f s to %.2f s (%s under %.1f s)\n", order[each], added, least["none"],
                   added < limit ? "must be" : "MISSES", limit
        }
    }'
