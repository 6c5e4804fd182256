# The command from end to end, through a POSIX shell.
file(GLOB recipes CONFIGURE_DEPENDS recipes/*.json ${PROJECT_SOURCE_DIR}/examples/recipes/*.json)
add_custom_command(
    OUTPUT recipes.inc
    COMMAND ${CMAKE_COMMAND} -DWARREN=$<TARGET_FILE:warren_cli> -DOUTPUT=recipes.inc "-DRECIPES=${recipes}" -P
            ${CMAKE_CURRENT_SOURCE_DIR}/recipes.cmake
    DEPENDS warren_cli recipes.cmake recipes.txt ${recipes}
    VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
warren_program(test_cli SOURCES ${sources} ${CMAKE_CURRENT_BINARY_DIR}/recipes.inc LINK warren::catalog Catch2::Catch2WithMain)
target_include_directories(test_cli PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(test_cli PRIVATE WARREN_BIN_DIR="$<TARGET_FILE_DIR:warren_cli>"
                                            WARREN_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/..")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_definitions(test_cli PRIVATE WARREN_SANITIZED)
endif()
set_target_properties(test_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME cli COMMAND test_cli)
