cmake_minimum_required(VERSION 3.21)

file(STRINGS include/warren/core/config.hpp warren_version REGEX "define WARREN_VERSION")
string(REGEX MATCH "[0-9.]+" warren_version "${warren_version}")
project(warren VERSION ${warren_version} DESCRIPTION "Dungeon and maze generation for games" LANGUAGES CXX)

option(WARREN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_BUILD_EXAMPLES "Build the warren command and the short examples" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_BUILD_GAMES "Build the example games, which need SDL2" OFF)
option(WARREN_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(WARREN_IO "Provide warren::io, and find or fetch the libraries that it needs" OFF)
option(WARREN_TMX "Provide warren::io, and warren::tmx for Tiled's XML files" OFF)
option(WARREN_INSTALL "Provide the install rules and the release archive" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)

add_library(warren INTERFACE)
add_library(warren::warren ALIAS warren)
target_compile_features(warren INTERFACE cxx_std_20)
target_include_directories(warren INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(WARREN_IO OR WARREN_TMX OR WARREN_BUILD_TESTS OR WARREN_BUILD_EXAMPLES OR WARREN_BUILD_GAMES
   OR WARREN_BUILD_BENCHMARKS)
    include(cmake/dependencies.cmake)
    include(cmake/programs.cmake)
    include(cmake/io.cmake)
    add_subdirectory(catalog)
endif()

if(WARREN_INSTALL OR WARREN_BUILD_TESTS)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.hpp)
    set(single_header ${PROJECT_BINARY_DIR}/single_include/warren/warren.hpp)
    set(make_single_header ${CMAKE_COMMAND} -DINCLUDE=${PROJECT_SOURCE_DIR}/include -DOUTPUT=${single_header}
                           -P ${PROJECT_SOURCE_DIR}/cmake/single_header.cmake)
    add_custom_command(OUTPUT ${single_header} COMMAND ${make_single_header}
                       DEPENDS ${headers} cmake/single_header.cmake VERBATIM)
    add_custom_target(warren_single_header ALL DEPENDS ${single_header})
endif()

if(WARREN_BUILD_TESTS)
    enable_testing()
endif()
if(WARREN_BUILD_EXAMPLES)
    add_subdirectory(apps/cli)
    add_subdirectory(examples)
endif()
if(WARREN_BUILD_GAMES)
    add_subdirectory(examples/games)
endif()
if(WARREN_BUILD_TESTS)
    add_subdirectory(tests)
endif()
if(WARREN_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
if(WARREN_INSTALL)
    include(cmake/install.cmake)
endif()
