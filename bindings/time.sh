#!/usr/bin/env bash
# Prints the microseconds that each golden request takes in C++ and through each binding: the best of 30 runs.
# Each binding's check times it when TIMES names a folder.
set -euo pipefail
cd "$(dirname "$0")/.."
export TIMES=$PWD/build/binding-times PLATFORMS=linux
rm -rf "$TIMES"
mkdir -p "$TIMES"
c++ -std=c++20 -O2 -DNDEBUG -Iinclude bindings/c/tests/reference.cpp -o build/reference
build/reference time >"$TIMES/C++"
for binding in c csharp godot; do
    .ci/checks/bindings-$binding >&2 || (($? == 77))
done
cut -f3 bindings/golden.txt >"$TIMES/recipe"
cd "$TIMES"
printf '%s\t' * && echo
paste ./*
