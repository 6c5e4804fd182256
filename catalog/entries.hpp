// Makes the registry's entries from the library's generators and functions.
#pragma once

#include "fields.hpp"
#include "registry.hpp"

#include <warren/core/generate.hpp>
#include <warren/place/locks.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace catalog {

template <class Map>
Result<warren::AnyMap> erased(Result<Map> made) {
    WARREN_TRY(made);
    return warren::AnyMap{std::move(*made)};
}

template <class Map>
Result<void> replace(warren::AnyMap& map, Result<Map> made) {
    WARREN_TRY(made);
    map = std::move(*made);
    return {};
}

inline std::string generate_cpp(const std::string& arguments) {
    return "auto map = warren::generate(" + arguments + ", seed).value();\n";
}

template <warren::Generator Options>
Result<warren::AnyMap> make_with(const Bindings& fields, const Settings& settings, warren::Seed seed,
                                 const Watcher& watcher) {
    Options options{};
    WARREN_TRY(fields.assign(&options, settings));
    return erased(warren::generate(options, seed, Relay{watcher}));
}

/// A generator of room maps or tile maps. `type` is its name in C++.
template <warren::Generator Options>
Algorithm generator(const char* name, const char* type, const char* help, const Fields<Options>& fields) {
    return {
        name, help, type, fields, make_with<Options>, +[](const Settings& /*settings*/, const std::string& spelled) {
            return generate_cpp(spelled);
        }};
}

/// The stage `apply(AnyMap&, options, seed)`. In `cpp`, a `$` stands for the options.
template <class Options, class Apply>
Stage stage(std::string_view group, std::string_view cpp, Fields<Options> fields, Apply apply) {
    return {std::string{group}, fields.options(),
            [fields, apply](warren::Document& document, const Settings& settings, warren::Seed seed) -> Result<void> {
                const Result<Options> options = fields.build(settings);
                WARREN_TRY(options);
                return apply(document.map, *options, seed);
            },
            [fields, cpp](const Settings& settings) {
                return std::string{cpp}.replace(cpp.find('$'), 1, fields.cpp(settings)) + '\n';
            }};
}

/// Puts an option that turns the stage on before its others, which then need it.
inline Stage switched_by(Option trigger, Stage switched) {
    for (Option& option : switched.options) option.objection = needs(trigger.name);
    switched.options.insert(switched.options.begin(), std::move(trigger));
    return switched;
}

/// `add_locks(AnyMap&, options, seed)` calls the library's function for that kind of map.
template <class AddLocks>
Stage locks_stage(AddLocks add_locks, const Objection& objection = {}) {
    using Lock = Field<warren::LockOptions>;
    return stage<warren::LockOptions>(
        "Locks", "warren::add_locks(map, $, seed).value();",
        {Lock{"count", &warren::LockOptions::count, "Locks between the start and the goal, each with a key", from(0, 8)}
             .called("locks")
             .by_default(0)
             .unless(objection)},
        add_locks);
}

}  // namespace catalog
