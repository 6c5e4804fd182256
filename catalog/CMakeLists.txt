# warren::catalog: every generator, step and option, registered once. The programs and the bindings link it.
# Headers and templates take most of the compiler's time, so the files of a group are compiled as one unit.
set(mazes cells.cpp maze_ends.cpp maze_steps.cpp mazes.cpp)
set(levels flows.cpp rooms.cpp samples.cpp tiles.cpp)
set(steps digging_steps.cpp furnishing_steps.cpp roles.cpp tile_codecs.cpp)
set(making facts.cpp plan.cpp replay.cpp tile_facts.cpp)
set(writers json.cpp limits.cpp write_data.cpp write_exports.cpp write_pictures.cpp)
set(reading by_floor.cpp command_line.cpp cpp_lines.cpp cpp_text.cpp describe.cpp fields.cpp option.cpp read_option.cpp read_plan.cpp
            recipe.cpp registry.cpp settings.cpp style.cpp value.cpp words.cpp)

add_library(warren_catalog STATIC EXCLUDE_FROM_ALL ${mazes} ${levels} ${steps} ${making} ${writers} ${reading})
add_library(warren::catalog ALIAS warren_catalog)
target_include_directories(warren_catalog PUBLIC ..)
target_link_libraries(warren_catalog PUBLIC warren::io PRIVATE warren_warnings)
set_target_properties(warren_catalog PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group mazes levels steps making writers reading)
    set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
