#!/usr/bin/env bash
# The NuGet package and the Unity package's folder, in build/bindings/csharp.
set -euo pipefail
cd "$(dirname "$0")/../.."
here=bindings/csharp
project=build/csharp
out=build/bindings/csharp
unity=$out/com.warren.dungeons
version=$(bindings/version.sh)
$here/dotnet.sh --version >/dev/null
command -v node >/dev/null || ./dev install nodejs

rm -rf $project $out
mkdir -p $project $out
cp -r $here/{Runtime,Warren.csproj,nuget.config} $project
cp docs/unity.md $project/README.md
bindings/native.sh warren_c warren $project/runtimes/{linux,win}-x64/native
bindings/licences.sh >$project/LICENSE.md
./dev build release warren_c
cc -Ibindings/c/include bindings/options/describe.c "$PWD/build/release/bin/libwarren.so" -o build/release/bin/describe
LD_LIBRARY_PATH=build/release/bin build/release/bin/describe |
    node bindings/options/generate.mjs csharp >$project/Runtime/Options.g.cs
$here/dotnet.sh pack $project --verbosity quiet --output $out -p:Version="$version" >&2

cp -r $here/unity $unity
cp -r $project/{Runtime,README.md,LICENSE.md} $unity
install -D -t $unity/Plugins $project/runtimes/*/native/*
sed -i "s/@VERSION@/$version/" $unity/package.json

# Unity ignores a package's file that has no .meta. The GUID comes from the path, so that it lasts through upgrades.
plugin() {
    cat <<END
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: x86_64
END
}
cd $unity
mapfile -t files < <(find . -mindepth 1 -name '*~' -prune -o -print)
for file in "${files[@]}"; do
    {
        printf 'fileFormatVersion: 2\nguid: %.32s\n' "$(md5sum <<<"warren$file")"
        [[ ! -d $file ]] || echo 'folderAsset: yes'
        [[ $file != *.so ]] || plugin Linux Linux64
        [[ $file != *.dll ]] || plugin Windows Win64
    } >"$file.meta"
done
