#include "each_map.hpp"

#include <fmt/format.h>

#include <set>
#include <type_traits>
#include <variant>

namespace cli {

warren::Result<void> write_each(std::vector<LoadedMap>& maps, const Destination& destination, Outputs& outputs,
                                const MapWriter& writer) {
    constexpr std::string_view place_mark = "{floor}";
    const auto for_each = [&](const auto& write) -> warren::Result<void> {
        for (std::size_t place = 1; LoadedMap & loaded : maps) {
            const warren::Result<void> written = write(loaded, place);
            if (!written) return catalog::within(maps.size() > 1 ? fmt::format("map {}", place) : "", written.error());
            ++place;
        }
        return {};
    };
    if (maps.size() > 1 && !destination.is_per_seed() && destination.name.find(place_mark) == std::string::npos) {
        if (!writer.in_turn) {
            return catalog::usage_error(fmt::format(
                "there are {} maps, and a file of this format holds one; put {{seed}} or {{floor}} in --output",
                maps.size()));
        }
        const auto write_all = [&](std::ostream& stream) {
            return for_each([&](LoadedMap& loaded, std::size_t /*place*/) { return writer.in_turn(loaded, stream); });
        };
        return outputs.write(destination.name, write_all, Outputs::Streams::held);
    }
    std::set<std::string> files;
    return for_each([&](LoadedMap& loaded, std::size_t place) -> warren::Result<void> {
        Destination own = destination;
        own.name = catalog::replaced(own.name, place_mark, std::to_string(place));
        const warren::Result<std::string> file = own.file_for(loaded.document.metadata.seed);
        WARREN_TRY(file);
        if (files.insert(*file).second) return writer.alone(loaded, own);
        return catalog::usage_error("an earlier map has the same seed; put {floor} in --output");
    });
}

void show_file(const LoadedMap& loaded, const Destination& destination, catalog::Style& style) {
    if (!destination.style_request.contains("title") && style.format->name == "text")
        style.picture.title = loaded.title;
    if (!style.picture.ends) return;
    const auto mark_goals = [&]<class Map>(const Map& map) {
        if constexpr (!std::is_same_v<Map, warren::RoomMap>) {
            for (const warren::Point goal : loaded.other_goals) {
                style.picture.tokens.push_back({map.numbering().index_of(warren::PlaceOf<Map>{goal}), 'G'});
            }
        }
    };
    std::visit(mark_goals, loaded.document.map);
}

}  // namespace cli
