#!/usr/bin/env bash
# native.sh TARGET FILE LINUX_FOLDER WINDOWS_FOLDER builds a native library, and copies libFILE.so and FILE.dll there.
# PLATFORMS=linux leaves Windows out, which halves the time.
set -euo pipefail
cd "$(dirname "$0")/.."
for platform in ${PLATFORMS:-linux windows}; do
    case $platform in
    linux)
        ./dev build release "$1"
        install -D -t "$3" "build/release/bin/lib$2.so"
        ;;
    windows)
        ./dev install g++-mingw-w64-x86-64-posix
        ./dev build windows "$1"
        install -D -t "$4" "build/windows/bin/$2.dll"
        ;;
    *) echo "no platform is called $platform" >&2 && exit 2 ;;
    esac
done
