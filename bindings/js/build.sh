#!/usr/bin/env bash
# The npm package, as build/bindings/js/warren-VERSION.tgz. Arguments go to make.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

"$here/compile.sh" "$@"
# A Node.js from elsewhere brings its own npm, which conflicts with Debian's.
command -v npm >/dev/null || "$here/../../dev" install npm
[[ $here/node_modules/.package-lock.json -nt $here/package-lock.json ]] || npm ci --prefix "$here" --no-audit --no-fund

cd "$here/../../build/bindings/js/warren"
"$here/node_modules/.bin/tsc" --allowJs --strict --declaration --emitDeclarationOnly --skipLibCheck --target es2022 \
    --module nodenext index.js full.js studio.js
rm -f ../*.tgz
npm pack --silent --pack-destination .. >&2
