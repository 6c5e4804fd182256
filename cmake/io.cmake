# warren::io is the library with the headers in io/, and the libraries that they include. warren::tmx adds XML.
warren_need(fmt)
warren_need(nlohmann_json)

# stb has neither a CMake package nor releases. Its headers are included as <stb/...>, where distributions put them.
find_path(WARREN_STB_INCLUDE_DIR stb/stb_truetype.h DOC "The folder that holds stb/")
set(warren_stb ${WARREN_STB_INCLUDE_DIR})
if(NOT warren_stb)
    set(warren_stb ${FETCHCONTENT_BASE_DIR}/stb-include)
    # With stb_image 2.30. The name is warren's own, since a parent's copy would lie in another folder.
    warren_fetch(warren_stb nothings/stb f58f558c120e9b32c217290b80bad1a0729fbb2c SOURCE_DIR ${warren_stb}/stb)
endif()

# utfcpp's CMake target changes its name from release to release, and all that it holds is this folder.
find_path(WARREN_UTF8_INCLUDE_DIR utf8/cpp17.h PATH_SUFFIXES utf8cpp DOC "The folder that holds utfcpp's utf8.h")
set(warren_utf8 ${WARREN_UTF8_INCLUDE_DIR})
if(NOT warren_utf8)
    set(warren_utf8 ${FETCHCONTENT_BASE_DIR}/utfcpp-include/source)
    warren_fetch(warren_utfcpp nemtrif/utfcpp v4.0.9 GIT_SHALLOW ON SOURCE_SUBDIR source
                 SOURCE_DIR ${FETCHCONTENT_BASE_DIR}/utfcpp-include)
endif()

add_library(warren_io INTERFACE)
add_library(warren::io ALIAS warren_io)
target_link_libraries(warren_io INTERFACE warren::warren fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(warren_io SYSTEM INTERFACE $<BUILD_INTERFACE:${warren_stb}> $<BUILD_INTERFACE:${warren_utf8}>)

if(WARREN_TMX OR WARREN_BUILD_TESTS OR WARREN_BUILD_EXAMPLES)
    warren_need(pugixml)
    add_library(warren_tmx INTERFACE)
    add_library(warren::tmx ALIAS warren_tmx)
    target_link_libraries(warren_tmx INTERFACE warren::io pugixml::pugixml)
endif()
