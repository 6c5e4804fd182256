#!/usr/bin/env bash
# Runs the .NET SDK that is on the PATH, or else installs conda-forge's in build/tools. Exits with 77 if it can do neither.
set -euo pipefail
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
! command -v dotnet >/dev/null || exec dotnet "$@"
tools=$(cd "$(dirname "$0")/../.." && pwd)/build/tools/dotnet
export DOTNET_ROOT=$tools/lib/dotnet
if [[ ! -x $DOTNET_ROOT/dotnet ]]; then
    command -v micromamba >/dev/null || { echo "neither the .NET SDK 10 nor micromamba is installed" >&2 && exit 77; }
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge dotnet-sdk=10 >&2
fi
PATH=$DOTNET_ROOT:$PATH exec dotnet "$@"
