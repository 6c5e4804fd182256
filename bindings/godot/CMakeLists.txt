# The GDExtension holds the C interface, so that a game ships one file.
warren_native_library(warren_godot warren_godot src/extension.cpp)
target_compile_definitions(warren_godot PRIVATE WARREN_EXPORTS)
