#!/usr/bin/env bash
# Builds the playground as one file, build/web/index.html, and installs what that needs. Arguments go to make.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

./dev install esbuild
bindings/js/compile.sh "$@"
NODE_PATH=build/bindings/js esbuild --bundle --minify --target=safari15.4 --log-level=warning --outdir=build/web \
    apps/playground/page/{main.js,worker.js,style.css}
node apps/playground/assemble.js build/bindings/js/warren build/web
echo "$PWD/build/web/index.html"
