warren_need(SDL2)
warren_need(CLI11)

# Each part is compiled as one unit, since its files include the same headers.
function(warren_game_part name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN} PRIVATE warren_warnings)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
endfunction()

warren_game_part(games_shell shell warren::catalog CLI11::CLI11 SDL2::SDL2)
target_include_directories(games_shell PUBLIC ..)
target_compile_definitions(games_shell PUBLIC SDL_MAIN_HANDLED)

foreach(game maze dungeon mines)
    warren_game_part(games_${game} ${game} games_shell)
    warren_program(game_${game} SOURCES ${game}/main.cpp LINK games_${game})
endforeach()

if(WARREN_BUILD_TESTS)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tests/games ${PROJECT_BINARY_DIR}/tests/games)
endif()
