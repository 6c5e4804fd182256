#!/usr/bin/env bash
# The header and the shared libraries, in build/bindings/c.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=build/bindings/c
rm -rf $out
bindings/native.sh warren_c warren $out/lib $out/bin
[[ ! -f $out/bin/warren.dll ]] || cp build/windows/bin/libwarren.dll.a $out/lib
cp -r bindings/c/include $out
bindings/licences.sh >$out/LICENSE
