// The types that the generators and steps of tile maps share.
#pragma once

#include "fields.hpp"

#include <warren/tiles/lakes.hpp>
#include <warren/tiles/shapes.hpp>
#include <warren/tiles/text_prefab.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace catalog {

template <>
struct Enumeration<warren::Shape> {
    static constexpr std::string_view name = "warren::Shape";
    static std::vector<Choice> choices();
};

template <>
struct Members<warren::ShapeWeight> {
    static constexpr std::string_view name = "warren::ShapeWeight";
    static Fields fields();
    /// "round", or "round:3".
    static Result<Record> notation(std::string_view text);
};

template <>
struct Members<warren::Terrain> {
    static constexpr std::string_view name = "warren::Terrain";
    static Fields fields();
    /// "grass", or "lava:blocks", or "fog:opaque".
    static Result<Record> notation(std::string_view text);
};

template <>
struct Members<warren::LakeKind> {
    static constexpr std::string_view name = "warren::LakeKind";
    static Fields fields();
    /// That of its terrain.
    static Result<Record> notation(std::string_view text);
};

/// A prefab file.
template <>
struct Codec<warren::Vector<warren::TextPrefab>> : FileCodec {
    static Result<void> assign(warren::Vector<warren::TextPrefab>& member, const Value& value);
    static std::string cpp(const Value& value);
};

}  // namespace catalog
