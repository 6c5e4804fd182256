// It names every format, and so stands apart from what a build without pictures needs.
#include <warren/warren.h>
#include <catalog/describe.hpp>

#include <new>
#include <string>

const char* warren_describe() {
    try {
        static const std::string description = catalog::describe();
        return description.c_str();
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}
