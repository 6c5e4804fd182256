// Reads a flow file.
#pragma once

#include <warren/io/detail/json/flow.hpp>
#include <warren/io/detail/text/lines.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace warren {

/// Gives the bytes of a prefab file that a flow names. The name is as the flow has it, so it is the loader that says
/// which files may be read.
using PrefabLoader = std::function<Result<std::string>(std::string_view file_name)>;

/// Reads a flow in JSON. An error names the field, and a field that it does not know is one. Whether the flow can be
/// laid out is for `generate` to say. It takes `max_flow_rooms` rooms, 64 prefab files and `max_prefabs` prefabs, with
/// the limits of `read_prefabs`, in O(n) time.
[[nodiscard]] inline Result<Flow> read_flow(std::string_view bytes, const PrefabLoader& load = {}) {
    return detail::read_as_text("flow", bytes, [&](std::string_view text) -> Result<Flow> {
        return detail::with_root(text,
                                 [&](const detail::JsonField& root) { return detail::FlowReader{load}.read(root); });
    });
}

}  // namespace warren
