// The part of Godot's C interface that the addon uses. Godot keeps it the same from release to release, and writes all
// of it with `godot --dump-gdextension-interface`. Declaring it here lets the addon be built without Godot.
#pragma once

#include <array>
#include <cstdint>

namespace godot {

/// Variant.Type.
enum class Type : std::int32_t {
    nil = 0,
    flag = 1,
    integer = 2,
    number = 3,
    string = 4,
    vector2i = 6,
    rect2i = 8,
    string_name = 21,
    object = 24,
    dictionary = 27,
    array = 28,
    bytes = 29,
    integers = 30,
};

enum class Level : std::int32_t { core, servers, scene, editor };

struct CallError {
    enum class Cause : std::int32_t { none, invalid_method, invalid_argument, too_many_arguments, too_few_arguments };
    Cause cause = Cause::none;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

using Arguments = const void* const*;
using Call = void (*)(void* user, void* instance, Arguments given, std::int64_t count, void* result, CallError* error);

struct Initialization {
    Level least_level;
    void* user;
    void (*initialize)(void* user, Level level);
    void (*deinitialize)(void* user, Level level);
};

/// GDExtensionClassCreationInfo2.
struct ClassInfo {
    bool is_virtual = false;
    bool is_abstract = false;
    bool is_exposed = true;
    std::array<void*, 11> property_and_notification_hooks = {};
    void* (*create)(void* user) = nullptr;
    void (*destroy)(void* user, void* instance) = nullptr;
    std::array<void*, 5> virtual_method_hooks = {};
    void* user = nullptr;
};

struct PropertyInfo {
    static constexpr std::uint32_t nil_is_variant = 1U << 17U;

    Type type = Type::nil;
    const void* name = nullptr;
    const void* class_name = nullptr;
    std::uint32_t hint = 0;
    const void* hint_string = nullptr;
    std::uint32_t usage = nil_is_variant;
};

struct MethodInfo {
    static constexpr std::uint32_t normal_with_any_arguments = 1U | 16U;

    const void* name = nullptr;
    void* user = nullptr;
    Call call = nullptr;
    void* typed_call = nullptr;
    std::uint32_t flags = normal_with_any_arguments;
    bool has_result = true;
    const PropertyInfo* result = nullptr;
    std::int32_t result_metadata = 0;
    std::uint32_t argument_count = 0;
    void* arguments = nullptr;
    void* argument_metadata = nullptr;
    std::uint32_t default_count = 0;
    void* defaults = nullptr;
};

using Procedure = void (*)();
using FindProcedure = Procedure (*)(const char* name);

/// Godot's functions, under their own names.
struct Engine {
    using Convert = void (*)(void* target, const void* source);
    using Destroy = void (*)(void* value);

    /// Finds one when it is made.
    template <class Signature>
    struct Function {
        Function(FindProcedure find, const char* name) : pointer(reinterpret_cast<Signature*>(find(name))) {}
        operator Signature*() const { return pointer; }
        Signature* pointer;
    };

    FindProcedure find;
    void* library;

#define WARREN_GODOT_FUNCTION(name, ...) Function<__VA_ARGS__> name = {find, #name}
    WARREN_GODOT_FUNCTION(variant_new_copy, void(void*, const void*));
    WARREN_GODOT_FUNCTION(variant_destroy, void(void*));
    WARREN_GODOT_FUNCTION(variant_construct, void(Type, void*, Arguments, std::int32_t, CallError*));
    WARREN_GODOT_FUNCTION(variant_call, void(void*, const void*, Arguments, std::int64_t, void*, CallError*));
    WARREN_GODOT_FUNCTION(variant_set, void(void*, const void*, const void*, bool*));
    WARREN_GODOT_FUNCTION(variant_get_type, Type(const void*));
    WARREN_GODOT_FUNCTION(variant_get_ptr_destructor, Destroy(Type));
    WARREN_GODOT_FUNCTION(get_variant_from_type_constructor, Convert(Type));
    WARREN_GODOT_FUNCTION(get_variant_to_type_constructor, Convert(Type));
    WARREN_GODOT_FUNCTION(string_new_with_utf8_chars, void(void*, const char*));
    WARREN_GODOT_FUNCTION(string_to_utf8_chars, std::int64_t(const void*, char*, std::int64_t));
    WARREN_GODOT_FUNCTION(string_name_new_with_utf8_chars, void(void*, const char*));
    WARREN_GODOT_FUNCTION(array_operator_index, void*(void*, std::int64_t));
    WARREN_GODOT_FUNCTION(packed_byte_array_operator_index, void*(void*, std::int64_t));
    WARREN_GODOT_FUNCTION(packed_int32_array_operator_index, void*(void*, std::int64_t));
    WARREN_GODOT_FUNCTION(object_set_instance, void(void*, const void*, void*));
    WARREN_GODOT_FUNCTION(classdb_construct_object, void*(const void*));
    WARREN_GODOT_FUNCTION(classdb_register_extension_class2, void(void*, const void*, const void*, const ClassInfo*));
    WARREN_GODOT_FUNCTION(classdb_register_extension_class_method, void(void*, const void*, const MethodInfo*));
    WARREN_GODOT_FUNCTION(classdb_unregister_extension_class, void(void*, const void*));
#undef WARREN_GODOT_FUNCTION
};

/// Set when Godot loads the library.
inline const Engine* engine = nullptr;

}  // namespace godot
