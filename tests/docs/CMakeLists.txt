# The C++ samples of the README and the manual, as one program.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(
    OUTPUT samples.cpp
    COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=samples.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
    DEPENDS ${pages} extract.cmake
    VERBATIM)
add_executable(test_docs ${CMAKE_CURRENT_BINARY_DIR}/samples.cpp)
target_link_libraries(test_docs PRIVATE warren::tmx)
add_test(NAME docs COMMAND test_docs)
