# The first `./dev run` waits for this build, so it is two units beside the catalog, which share their headers and
# templates: the solvers, readers and writers, and the rest, in which little time is spent.
warren_need(CLI11)
find_package(Threads REQUIRED)

set(files exports.cpp inputs.cpp route.cpp write_answer.cpp)
set(rest animate.cpp arguments.cpp command_words.cpp commands.cpp convert.cpp destination.cpp each_map.cpp
         file_commands.cpp help.cpp like.cpp main.cpp make.cpp outputs.cpp plans.cpp product.cpp solve.cpp spread.cpp
         sweep.cpp terminal.cpp)

# The rest is an archive, which comes last, so that the linker keeps the optimised copy of a template that both use.
add_library(warren_cli_files OBJECT ${files})
add_library(warren_cli_rest STATIC ${rest})
foreach(unit files rest)
    target_link_libraries(warren_cli_${unit} PRIVATE warren::catalog warren::tmx CLI11::CLI11 Threads::Threads
                                                     warren_warnings)
    set_target_properties(warren_cli_${unit} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
if(NOT MSVC)
    target_compile_options(warren_cli_rest PRIVATE -Og)
endif()

warren_program(warren_cli SOURCES $<TARGET_OBJECTS:warren_catalog> $<TARGET_OBJECTS:warren_cli_files> utf8.manifest
               LINK warren_cli_rest)
set_target_properties(warren_cli PROPERTIES OUTPUT_NAME warren)
