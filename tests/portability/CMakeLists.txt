# The tour, built as an engine would from the single header. .ci/checks/toolchains builds it for each platform.
find_package(Threads REQUIRED)
warren_program(test_portability SOURCES main.cpp mazes.cpp levels.cpp steps.cpp LINK Threads::Threads)
set_target_properties(test_portability PROPERTIES UNITY_BUILD ON)
add_dependencies(test_portability warren_single_header)
target_include_directories(test_portability BEFORE PRIVATE ${PROJECT_BINARY_DIR}/single_include)
if(NOT MSVC)
    target_compile_options(test_portability PRIVATE -fno-exceptions -fno-rtti)
endif()
add_test(NAME portability
         COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:test_portability> -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
