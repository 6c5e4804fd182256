// Registers the class WarrenHandle with Godot.
#include "methods.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>
#include <type_traits>
#include <utility>

namespace godot {
namespace {

constexpr const char* class_name = "WarrenHandle";
constexpr const char* base_name = "RefCounted";

template <std::size_t wanted>
CallError fault_in(Arguments given, std::int64_t count, const std::array<Type, wanted>& types) {
    using Cause = CallError::Cause;
    if (std::cmp_not_equal(count, wanted)) {
        return {std::cmp_less(count, wanted) ? Cause::too_few_arguments : Cause::too_many_arguments, 0, wanted};
    }
    std::int32_t number = 0;
    for (const Type type : types) {
        const CallError fault{Cause::invalid_argument, number, static_cast<std::int32_t>(type)};
        if (engine->variant_get_type(given[number++]) != type) return fault;
    }
    return {};
}

/// Checks a script's arguments against the function's parameters after the level, and calls it.
template <class Value, class Self, class... Parameters>
void call(void* function, void* instance, Arguments given, std::int64_t count, void* result, CallError* error) {
    *error = fault_in<sizeof...(Parameters)>(given, count, {type_of<std::decay_t<Parameters>>...});
    if (error->cause != CallError::Cause::none) return;
    const auto run = [&]<std::size_t... numbers>(std::index_sequence<numbers...>) -> Variant {
        return reinterpret_cast<Value (*)(Self, Parameters...)>(function)(
            *static_cast<Handle*>(instance), Variant::read<std::decay_t<Parameters>>(given[numbers])...);
    };
    try {
        const Variant value = run(std::index_sequence_for<Parameters...>{});
        engine->variant_new_copy(result, &value);
    } catch (const std::exception&) {
        error->cause = CallError::Cause::invalid_method;
    }
}

template <class Value, class Self, class... Parameters>
void add_method(const char* name, Value (*function)(Self, Parameters...)) {
    const Name owner{class_name};
    const Name method{name};
    const Name no_name;
    const Bare<Type::string> no_hint;
    const PropertyInfo result{.name = &no_name, .class_name = &no_name, .hint_string = &no_hint};
    const MethodInfo info{.name = &method,
                          .user = reinterpret_cast<void*>(function),
                          .call = call<Value, Self, Parameters...>,
                          .result = &result};
    engine->classdb_register_extension_class_method(engine->library, &owner, &info);
}

void add_methods() {
    using namespace methods;
    add_method("version", version);
    add_method("add_file", add_file);
    add_method("make", make);
    add_method("read_json", read_json);
    add_method("floors", floors);
    add_method("floor_count", warren_floor_count);
    add_method("error", methods::error);
    add_method("json", json);
    add_method("fingerprint", fingerprint);
    add_method("kind", kind);
    add_method("bounds", bounds);
    add_method("layers", layers);
    add_method("start", start);
    add_method("goal", goal);
    add_method("tiles", tiles);
    add_method("terrain", terrain);
    add_method("masks", masks);
    add_method("terrain_kinds", terrain_kinds);
    add_method("rooms", rooms);
    add_method("room_parts", room_parts);
    add_method("doors", doors);
    add_method("keys", keys);
    add_method("locks", locks);
    add_method("things", things);
    add_method("route", route);
    add_method("add_source", add_source);
    add_method("distances", distances);
    add_method("is_open", warren_is_open);
    add_method("field_of_view", field_of_view);
    add_method("line_of_sight", warren_line_of_sight);
    add_method("autotile", autotile);
    add_method("picture", picture);
    add_method("picture_image", picture_image);
    add_method("set_tiles", warren_set_tiles);
    add_method("set_terrain", set_terrain);
    add_method("add_thing", add_thing);
    add_method("move_thing", warren_move_thing);
    add_method("remove_thing", warren_remove_thing);
}

void initialize(void* /*user*/, Level level) {
    if (level != Level::scene) return;
    const Name name{class_name};
    const Name base{base_name};
    const ClassInfo info{.create = [](void* /*user*/) { return new_object(nullptr); },
                         .destroy = [](void* /*user*/, void* instance) { delete static_cast<Handle*>(instance); }};
    engine->classdb_register_extension_class2(engine->library, &name, &base, &info);
    add_methods();
}

void deinitialize(void* /*user*/, Level level) {
    if (level != Level::scene) return;
    const Name name{class_name};
    engine->classdb_unregister_extension_class(engine->library, &name);
}

}  // namespace

void* new_object(warren_level* level) {
    auto* handle = new (std::nothrow) Handle;
    if (handle == nullptr) {
        warren_free(level);
        return nullptr;
    }
    handle->owned.reset(level);
    const Name name{class_name};
    const Name base{base_name};
    void* object = engine->classdb_construct_object(&base);
    engine->object_set_instance(object, &name, handle);
    return object;
}

}  // namespace godot

extern "C" WARREN_API bool warren_godot_init(godot::FindProcedure find, void* library, godot::Initialization* steps) {
    static const godot::Engine functions{find, library};
    godot::engine = &functions;
    *steps = {godot::Level::scene, nullptr, godot::initialize, godot::deinitialize};
    return true;
}
