#!/usr/bin/env bash
# The package as a folder, build/bindings/js/warren, without its types. It needs nothing from npm. Arguments go to make.
set -euo pipefail
cd "$(dirname "$0")/../.."

command -v node >/dev/null || ./dev install nodejs
./dev install make emscripten libfmt-dev nlohmann-json3-dev libstb-dev libutfcpp-dev
make --silent --file bindings/js/Makefile --jobs "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" "$@" >&2

out=build/bindings/js/warren
rm -rf $out
mkdir -p $out
cp bindings/js/src/* build/wasm/full.wasm $out
cp docs/javascript.md $out/README.md
bindings/licences.sh >$out/LICENSE
node bindings/js/complete.js build/wasm $out
node bindings/options/generate.mjs typescript <$out/catalog.json >$out/options.d.ts
