#!/usr/bin/env bash
# The demo project with the addon in it, in build/bindings/godot. A game takes addons/warren.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=build/bindings/godot
addon=$out/addons/warren
rm -rf $out
bindings/native.sh warren_godot warren_godot $addon/bin $addon/bin
cp bindings/godot/addon/* $addon
bindings/licences.sh >$addon/LICENSE
cp bindings/godot/demo/* $out
# Godot would find the extension only in the course of the first import, which it then fails.
mkdir $out/.godot
echo res://addons/warren/warren.gdextension >$out/.godot/extension_list.cfg
