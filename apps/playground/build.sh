#!/usr/bin/env bash
# Builds the playground as one file, build/web/index.html, and installs what that needs.
set -euo pipefail
top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

"$top/dev" install make emscripten esbuild libfmt-dev nlohmann-json3-dev libstb-dev
make --silent --directory "$top" --file apps/playground/Makefile \
    --jobs "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" "$@" >&2
echo "$top/build/web/index.html"
