// The JSON in a document that is the user's, tested before anything is written.
#pragma once

#include <warren/io/detail/json/output.hpp>
#include <warren/io/detail/json/own_fields.hpp>
#include <warren/tiles/thing.hpp>

#include <cmath>
#include <concepts>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <variant>
#include <vector>

namespace warren::detail {

/// The steps, own fields and properties of one document, as text on one line that `read_json` is sure to take.
class Extras {
public:
    static Result<Extras> make(std::string_view kind, const Metadata& metadata, std::span<const Thing> things) {
        Extras extras{kind, metadata};
        WARREN_TRY(extras.take_recipe());
        for (const auto& [path, fields] : metadata.own_fields) WARREN_TRY(extras.take_own_fields(path, fields));
        for (const Thing& thing : things) WARREN_TRY(extras.take_thing(thing));
        constexpr std::size_t own_names = 64;  // More than warren uses itself.
        if (extras.names_.size() + own_names <= JsonTape::max_names) return extras;
        return make_error(ErrorCode::too_large, "json: the document would have more than ", JsonTape::max_names,
                          " different field names");
    }

    [[nodiscard]] std::string_view kind() const { return kind_; }
    [[nodiscard]] const Metadata& metadata() const { return *metadata_; }
    /// An array, or empty.
    [[nodiscard]] const std::string& steps() const { return steps_; }

    /// An error if the user has a field of that name at that path, where warren is about to write its own.
    [[nodiscard]] Result<void> require_free(const std::string& path, const std::string& name) const {
        const auto fields = metadata_->own_fields.find(path);
        if (fields == metadata_->own_fields.end() || !fields->second.contains(name)) return {};
        return taken(field_at(path, name));
    }

    /// Ends the object at that path, with the user's own fields for it.
    template <Describable... Parts>
    void close(Output& out, const Parts&... path) const {
        if (!members_.empty()) {
            const auto found = members_.find(own_path(path...));
            if (found != members_.end()) out.put(found->second);
        }
        out.put('}');
    }

    /// Ends a thing, with its properties and own fields.
    void close_thing(Output& out, Index number) const {
        out.put(things_[number]);
        out.put('}');
    }

private:
    Extras(std::string_view kind, const Metadata& metadata) : kind_(kind), metadata_(&metadata) {}

    /// The value on one line. `depth` arrays and objects lie round it, and `subject` starts the error.
    Result<std::string> take(std::string_view subject, std::string_view text, std::size_t depth) {
        JsonTape tape;
        WARREN_TRY(require_json("json", subject, text, depth, tape));
        note_names(tape);
        return tape.json_of(0);
    }

    void note_names(const JsonTape& tape) {
        for (const std::string_view name : tape.names()) names_.emplace(name);
    }

    Result<void> take_recipe() {
        JsonTape options;
        WARREN_TRY(require_json("json", "options", options_text(*metadata_), 1, options));
        WARREN_TRY(require_count("json: the number of values in options", options.after(0), 0, max_option_values));
        note_names(options);
        if (metadata_->steps.empty()) return {};
        WARREN_TRY(require_free("", "steps"));
        const Result<std::string> steps = take("steps", metadata_->steps, 1);
        WARREN_TRY(steps);
        steps_ = *steps;
        if (steps_.starts_with('[')) return {};
        return make_error(ErrorCode::invalid_argument, "json: steps is not an array");
    }

    Result<void> take_own_fields(const std::string& path, const std::map<std::string, JsonText>& fields) {
        const std::string holder = holder_of(path);
        std::size_t depth = path.empty() ? 1 : 2;
        for (const char letter : path) depth += letter == '[' || letter == '.' ? 1 : 0;
        for (const auto& [name, value] : fields) {
            const std::string subject = field_at(path, name);
            if (!is_utf8(name)) return make_error(ErrorCode::invalid_argument, "json: ", subject, " is not UTF-8");
            const Result<std::string> text = take(subject, value.text, depth);
            WARREN_TRY(text);
            names_.insert(name);
            members_[path] += member_text(name, *text);
        }
        for (const KnownFields* own : known::all) {
            if ((!own->kind.empty() && own->kind != kind_) || own->holder != holder) continue;
            for (const auto& [name, value] : fields) {
                if (own->has(name) && !reads_as_namesake(members_[path], *own, name))
                    return taken(field_at(path, name));
            }
        }
        return {};
    }

    static bool reads_as_namesake(const std::string& members, const KnownFields& own, std::string_view name) {
        JsonTape tape;
        std::optional<Error> fault;
        return tape.parse(object_of(members)) && is_namesake(JsonField{tape, fault}, own, name);
    }

    static std::string field_at(std::string_view path, std::string_view name) {
        return fmt::format("the field {}{}{}", cited(name), path.empty() ? "" : " of ", path);
    }

    Result<void> take_thing(const Thing& thing) {
        std::string& members = things_.emplace_back();
        if (thing.properties.empty() && thing.own_fields.empty()) return {};
        const std::string subject = fmt::format("the thing {}", cited(thing.name));
        JsonMembers rest;
        JsonMembers properties;
        WARREN_TRY(take_own_parts(thing, subject, rest, properties));
        for (const Property& property : thing.properties) {
            const auto* number = std::get_if<double>(&property.value);
            const auto* text = std::get_if<String>(&property.value);
            if (!is_utf8(property.name) || (text != nullptr && !is_utf8(*text)) ||
                (number != nullptr && !std::isfinite(*number))) {
                return make_error(ErrorCode::invalid_argument, "json: the property ", cited(property.name), " of ",
                                  subject, " is not UTF-8 text or a finite number");
            }
            const std::string& name = *names_.emplace(std::string_view{property.name}).first;
            properties[name] = std::visit([](const auto& held) { return dumped(as_json(held)); }, property.value);
        }
        if (!properties.empty()) rest["properties"] = object_text(properties);
        members = members_text(rest);
        return {};
    }

    /// Reads the thing's `own_fields` into `rest`, and any properties among them into `properties`.
    Result<void> take_own_parts(const Thing& thing, const std::string& subject, JsonMembers& rest,
                                JsonMembers& properties) {
        if (thing.own_fields.empty()) return {};
        JsonTape tape;
        WARREN_TRY(require_json("json", "own_fields of " + subject, thing.own_fields, 2, tape));
        note_names(tape);
        const bool is_object = tape[0].type == JsonTape::Type::object;
        if (is_object) rest = tape.members_of(0);
        const auto listed = rest.find("properties");
        if (!is_object || (listed != rest.end() && !listed->second.starts_with('{'))) {
            return make_error(ErrorCode::invalid_argument, "json: own_fields of ", subject,
                              ", and any properties in it, must be objects");
        }
        for (const auto& [name, value] : rest) {
            if (known::thing.has(name)) return taken("the field " + cited(name) + " of " + subject);
        }
        if (JsonTape inner; listed != rest.end() && inner.parse(listed->second)) properties = inner.members_of(0);
        return {};
    }

    template <class Value>
    static nlohmann::json as_json(const Value& value) {
        if constexpr (std::same_as<Value, String>) {
            return std::string_view{value};
        } else {
            return value;
        }
    }

    [[nodiscard]] Error taken(const std::string& subject) const {
        return make_error(ErrorCode::invalid_argument, "json: ", subject, " is yours, but a document of the kind ",
                          kind_, " uses that name itself; rename it");
    }

    std::string_view kind_;
    const Metadata* metadata_;
    std::string steps_;
    std::map<std::string, std::string> members_;  // By path, each with a comma before it.
    std::vector<std::string> things_;             // Likewise, by number.
    std::unordered_set<std::string> names_;
};

}  // namespace warren::detail
