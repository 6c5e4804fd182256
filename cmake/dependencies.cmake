# warren_need(NAME) makes a library's targets available. It takes those that a parent project has made, or else an
# installed package that is new enough, or else it fetches the pinned release.
include(FetchContent)

# For each: its target, its repository, the pinned release, and the least that will do of each major version.
set(warren_fmt fmt::fmt fmtlib/fmt 12.2.0 9.0)
set(warren_nlohmann_json nlohmann_json::nlohmann_json nlohmann/json v3.12.0 3.11)
set(warren_pugixml pugixml::pugixml zeux/pugixml v1.15 1.11)
set(warren_CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.7.2 2.1)
set(warren_Catch2 Catch2::Catch2WithMain catchorg/Catch2 v3.16.0 3.0 2.13.10)
set(warren_benchmark benchmark::benchmark google/benchmark v1.9.5 1.7)
set(warren_SDL2 SDL2::SDL2 libsdl-org/SDL release-2.32.10 2.0.18)

# The first to declare a library chooses its release, so warren declares one only at the moment that it needs it.
function(warren_fetch name repository tag)
    message(STATUS "warren: fetching ${name}")
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # So that the next lines set the library's options.
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    set(PUGIXML_INSTALL OFF)
    set(SDL2_DISABLE_INSTALL ON)
    if(NOT DEFINED FMT_INSTALL)
        set(FMT_INSTALL OFF)
    endif()
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} ${ARGN})
    FetchContent_MakeAvailable(${name})
endfunction()

function(warren_need name)
    set(versions ${warren_${name}})
    list(POP_FRONT versions target repository tag)
    foreach(version IN LISTS versions)
        if(NOT TARGET ${target})
            find_package(${name} ${version} CONFIG QUIET)
        endif()
    endforeach()
    if(NOT TARGET ${target})
        warren_fetch(${name} ${repository} ${tag} GIT_SHALLOW ON)
    endif()
endfunction()
