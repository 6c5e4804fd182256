#!/usr/bin/env bash
# Prettier, ESLint and tsc over all of the project's JavaScript, after build.sh. With --write it formats first.
set -euo pipefail
cd "$(dirname "$0")/../.."
PATH=$PWD/bindings/js/node_modules/.bin:$PATH

folders=(bindings/js bindings/options apps/playground)
prettier --print-width 120 --log-level warn "${1:---check}" "${folders[@]/%//**/*.{js,mjs,ts\}}"
eslint --config bindings/js/eslint.config.js "${folders[@]}"
tsc --project bindings/js
