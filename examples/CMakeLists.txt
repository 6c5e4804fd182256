# Each short example is one file, and the tests run it.
file(GLOB short_examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS short_examples)
    get_filename_component(name ${source} NAME_WE)
    warren_program(example_${name} SOURCES ${source} LINK warren::io)
    if(WARREN_BUILD_TESTS)
        add_test(NAME example_${name} COMMAND example_${name})
    endif()
endforeach()
