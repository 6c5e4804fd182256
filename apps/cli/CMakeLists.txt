# The first `./dev run` waits for this build, so it is three units that share their headers and templates: the
# generators and solvers, the readers and writers, and the rest, in which little time is spent.
warren_need(CLI11)
find_package(Threads REQUIRED)

set(catalog ${CMAKE_CURRENT_SOURCE_DIR}/../../catalog)
file(GLOB rest CONFIGURE_DEPENDS *.cpp ${catalog}/*.cpp)
file(GLOB maps ${catalog}/maze*.cpp ${catalog}/rooms.cpp ${catalog}/roles.cpp ${catalog}/tiles.cpp ${catalog}/facts.cpp
     ${catalog}/replay.cpp route.cpp)
file(GLOB files ${catalog}/write_*.cpp write_*.cpp inputs.cpp)
list(REMOVE_ITEM rest ${maps} ${files})

# The rest is an archive, which comes last, so that the linker keeps the optimised copy of a template that both use.
add_library(warren_cli_maps OBJECT ${maps})
add_library(warren_cli_files OBJECT ${files})
add_library(warren_cli_rest STATIC ${rest})
foreach(unit maps files rest)
    target_include_directories(warren_cli_${unit} PRIVATE ../..)
    target_link_libraries(warren_cli_${unit} PRIVATE warren::io CLI11::CLI11 Threads::Threads warren_warnings)
    set_target_properties(warren_cli_${unit} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
if(NOT MSVC)
    target_compile_options(warren_cli_rest PRIVATE -Og)
endif()

warren_program(warren_cli SOURCES $<TARGET_OBJECTS:warren_cli_maps> $<TARGET_OBJECTS:warren_cli_files> utf8.manifest
               LINK warren_cli_rest)
set_target_properties(warren_cli PROPERTIES OUTPUT_NAME warren)
