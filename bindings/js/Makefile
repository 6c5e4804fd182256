# Compiles the library to WebAssembly. Run by build.sh, from the top of the repository.

# The folder that holds fmt/, nlohmann/, stb/, utf8/ and utf8.h.
HEADERS ?= /usr/include
OUT ?= build/wasm
OPTIMISE ?= -Os

# Debian's Emscripten keeps its JavaScript tools here, where a Node.js from elsewhere does not look.
export NODE_PATH := /usr/share/nodejs

# Headers and templates take most of the compiler's time, so the catalog's own groups of files are each one unit.
lists := $(shell tr '\n' ' ' <catalog/CMakeLists.txt | grep -oE 'set\([a-z_]+ [^$$()]*\.cpp\)' | tr -s ' ()' :)
groups := $(foreach list,$(lists),$(word 2,$(subst :, ,$(list))))
$(foreach list,$(lists),$(eval $(OUT)/$(word 2,$(subst :, ,$(list))).o: \
    $(addprefix catalog/,$(filter %.cpp,$(subst :, ,$(list))))))
$(OUT)/interface.o: $(filter-out %/files.cpp,$(wildcard bindings/c/src/*.cpp))
$(OUT)/studio.o: $(wildcard catalog/studio/*.cpp bindings/js/native/*.cpp)

objects := $(patsubst %,$(OUT)/%.o,$(groups) interface studio)
libraries := $(addprefix $(OUT)/include/,fmt nlohmann stb utf8 utf8.h)
functions_in = $(shell grep -hE '^[A-Za-z]' $(1) | grep -oP 'warren_\w+(?=\x28)')

# The linker keeps only what these reach.
interface := $(filter-out warren_make_file warren_picture_image,$(call functions_in,bindings/c/include/warren/warren.h))
$(OUT)/full.wasm: functions := $(interface) $(call functions_in,$(wildcard bindings/js/native/*.cpp))
$(OUT)/core.wasm: functions := $(filter-out warren_picture warren_describe,$(interface))

.DEFAULT_GOAL := all
all: $(OUT)/core.wasm $(OUT)/full.wasm

$(OUT)/%.wasm: $(objects)
	echo "Linking $@"
	printf '_%s\n' malloc free $(functions) >$@.exports
	em++ $(OPTIMISE) $^ -o $@ --no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 \
	    -sTOTAL_STACK=1MB -sINITIAL_MEMORY=4MB -sEXPORTED_FUNCTIONS=@$@.exports

# For -Os, Emscripten would turn off all inlining, which the tuned loops rely on. A recipe is read only once.
tuning = $(OPTIMISE) -finline-functions
$(OUT)/reading.o: tuning = -Oz

$(objects): | $(libraries)
	echo "Compiling $@"
	printf '#include <%s>\n' $(filter-out $(OUT)/%,$(filter %.cpp,$^)) | awk '!seen[$$0]++' >$(@:.o=.cpp)
	em++ -std=c++20 $(tuning) -Wall -Wextra -DNDEBUG \
	    -DFMT_HEADER_ONLY -Iinclude -I. -Ibindings/c/include -isystem $(OUT)/include -MMD -MP -c $(@:.o=.cpp) -o $@

# Links to these libraries alone, since the host's C headers must not be seen.
$(libraries):
	mkdir -p $(@D)
	ln -sfn $(HEADERS)/$(@F) $@

-include $(objects:.o=.d)
