#include "route.hpp"

#include <warren/io/write_route.hpp>

#include <variant>

namespace cli {

warren::Result<void> write_answer(std::ostream& stream, const warren::AnyMap& map, const Answer& answer) {
    return std::visit([&](const auto& held) { return warren::write_route(stream, held, answer.nodes, answer.length); },
                      map);
}

}  // namespace cli
