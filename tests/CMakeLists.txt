warren_need(Catch2)

# Optimising the tests takes far longer than running them. .ci/checks/toolchains shows that it changes no map.
add_compile_options($<$<NOT:$<BOOL:${MSVC}>>:-O0>)

# One program for each folder of the library. Its files are compiled as one, since they share most of their templates.
foreach(module core grid graph topology search place maze rooms tiles io)
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*_test.cpp)
    if(NOT sources)
        continue()
    endif()
    warren_program(test_${module} SOURCES ${sources} LINK warren::tmx Catch2::Catch2WithMain)
    target_include_directories(test_${module} PRIVATE .)
    target_compile_definitions(test_${module} PRIVATE WARREN_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
    set_target_properties(test_${module} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    add_test(NAME ${module} COMMAND test_${module})
endforeach()

add_subdirectory(docs)
add_subdirectory(portability)
if(TARGET warren_cli AND UNIX)
    add_subdirectory(cli)
endif()
