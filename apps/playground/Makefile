# Run by build.sh, from the top of the repository.

# The folder that holds fmt/, nlohmann/ and stb/.
HEADERS ?= /usr/include
OPTIMISE ?= -O2
OUT ?= build/web

# Debian's Emscripten keeps its JavaScript tools here, where a Node.js from elsewhere does not look.
export NODE_PATH := /usr/share/nodejs

web := apps/playground
# Headers and templates take most of the compiler's time, so the sources are two units: the generators, and the rest.
sources := $(wildcard catalog/*.cpp $(web)/bridge/*.cpp)
generators := $(shell grep -l '"entries.hpp"' $(sources))
objects := $(OUT)/generators.o $(OUT)/rest.o
libraries := $(addprefix $(OUT)/include/,fmt nlohmann stb)
bundle := esbuild --bundle --minify --log-level=warning

$(OUT)/index.html: $(OUT)/bridge.js $(wildcard $(web)/page/*) $(web)/assemble.js
	$(bundle) --outdir=$(OUT) $(addprefix $(web)/page/,main.js worker.js style.css)
	node $(web)/assemble.js $(web)/page/index.html $(OUT) $@

$(OUT)/bridge.js: $(objects)
	echo "Linking $@"
	em++ $(OPTIMISE) $^ -o $@ --no-entry -sMODULARIZE -sEXPORT_NAME=loadBridge -sSINGLE_FILE -sENVIRONMENT=worker \
	    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_ask,_payload_data,_payload_size \
	    -sEXPORTED_RUNTIME_METHODS=ccall

$(OUT)/generators.o: $(generators)
$(OUT)/rest.o: $(filter-out $(generators),$(sources))
$(objects): | $(libraries)
	echo "Compiling $@"
	printf '#include <%s>\n' $(filter $(sources),$^) > $(@:.o=.cpp)
	em++ -std=c++20 $(OPTIMISE) -Wall -Wextra -DNDEBUG -DFMT_HEADER_ONLY -Iinclude -I. -isystem $(OUT)/include \
	    -MMD -MP -c $(@:.o=.cpp) -o $@

# Links to these libraries alone, since the host's C headers must not be seen.
$(libraries):
	mkdir -p $(@D)
	ln -sfn $(HEADERS)/$(@F) $@

-include $(objects:.o=.d)
