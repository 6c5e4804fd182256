# The C interface as a shared library that needs no other but the system's own.
add_library(warren_c_objects OBJECT src/ask.cpp src/describe.cpp src/edit.cpp src/files.cpp src/level.cpp
                                    src/pictures.cpp src/recipes.cpp src/view.cpp)
target_include_directories(warren_c_objects PUBLIC include)
target_compile_definitions(warren_c_objects PRIVATE WARREN_EXPORTS)
target_link_libraries(warren_c_objects PRIVATE warren::catalog warren_warnings)
set_target_properties(warren_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                  VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# warren_native_library(TARGET FILE_NAME SOURCES...) holds the C interface, and exports only warren_*.
function(warren_native_library target name)
    add_library(${target} SHARED ${ARGN})
    target_link_libraries(${target} PRIVATE warren_c_objects warren_warnings)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} CXX_VISIBILITY_PRESET hidden
                                               LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
                                               ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(MINGW)
        set_target_properties(${target} PROPERTIES PREFIX "")
        target_link_options(${target} PRIVATE -static $<$<CONFIG:Release>:-s>)
    elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc $<$<CONFIG:Release>:-s>
                            LINKER:--as-needed,--gc-sections,--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
    endif()
endfunction()

warren_native_library(warren_c warren)
