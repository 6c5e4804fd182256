#!/usr/bin/env bash
# Prints warren's licence, and those of the libraries that a native library holds.
set -euo pipefail
cat "$(dirname "$0")/../LICENSE"
for package in libfmt-dev nlohmann-json3-dev libstb-dev libutfcpp-dev mingw-w64-common; do
    [[ -f /usr/share/doc/$package/copyright ]] || continue
    printf '\n==== %s ====\n\n' "$package"
    cat "/usr/share/doc/$package/copyright"
done
