// A plan as the library's own calls.
#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

namespace catalog {
namespace {

std::string indented(const std::string& lines) {
    return lines.empty() ? "" : "    " + replaced(lines.substr(0, lines.size() - 1), "\n", "\n    ") + '\n';
}

/// The text with each `$name` replaced. What is put in is not read again, since it may hold a user's own `$`.
std::string filled(std::string_view text, const Request& words) {
    std::string line;
    for (std::size_t mark = 0; (mark = text.find('$')) != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", mark + 1);
        line.append(text.substr(0, mark)).append(words.find(text.substr(mark + 1, end - mark - 1))->second);
        text.remove_prefix(end);
    }
    return line.append(text);
}

/// The lines for each of the floors, where floors in a row that have the same lines share them.
std::string by_floor(Bounds floors, const std::function<std::string(std::int32_t)>& lines_on) {
    std::string all;
    for (std::int32_t first = floors.least, last = 0; first <= floors.most; first = last + 1) {
        std::string lines = lines_on(first);
        for (last = first; last < floors.most && lines_on(last + 1) == lines;) ++last;
        if (first == floors.least && last == floors.most) return lines;
        all += first == floors.least ? "" : " else ";
        if (last < floors.most) all += fmt::format("if (depth <= {}) ", last);
        all += "{\n" + indented(lines) + '}';
    }
    return all + '\n';
}

/// A comment that names the headers that `warren.hpp` lacks, if the lines need any.
std::string header_note(std::string_view lines) {
    Names headers;
    for (const char* reader : {"read_mask", "edit_mask", "read_prefabs", "read_flow", "read_map"}) {
        if (lines.find(fmt::format("warren::{}(", reader)) == std::string_view::npos) continue;
        headers.push_back(fmt::format("<warren/io/{}.hpp>", reader));
    }
    if (lines.find("warren::make_cells(") != std::string_view::npos) headers.emplace_back("<warren/io/cells_spec.hpp>");
    if (headers.empty()) return "";
    return fmt::format("// This needs {}, and so the target warren::io, which links fmt.\n", listed(headers, "and"));
}

}  // namespace

class CppWriter {
public:
    explicit CppWriter(const Plan& plan) : plan_(plan) {}

    [[nodiscard]] std::string lines(bool all) const {
        if (plan_.floors_ == 1) return begun(0, plan_.stages_.size(), generator(0));
        const Bounds wanted = plan_.wanted(all);
        if (wanted.least == wanted.most) {
            return fmt::format("{}auto map = floors[{}];\n{}", floors(), wanted.least,
                               after_stairs(wanted.least, std::to_string(wanted.least)));
        }
        const std::string steps = by_floor(wanted, [&](std::int32_t floor) { return after_stairs(floor, "depth"); });
        if (steps.empty()) return floors();
        return floors() + "for (std::size_t depth = 0; depth < floors.size(); ++depth) {\n" +
               indented("auto& map = floors[depth];\n" + steps) + "}\n";
    }

private:
    [[nodiscard]] std::string generator(std::int32_t floor) const {
        const Algorithm& algorithm = *plan_.algorithm_;
        const Settings& settings = plan_.settings(floor);
        const std::string spelled = algorithm.type + algorithm.fields.cpp(settings.values());
        return algorithm.cpp == nullptr ? spelled : algorithm.cpp(settings, spelled);
    }

    static std::string step_lines(const Stage& stage, std::int32_t floor, const std::string& map, std::string seed) {
        const Call* call = stage.on(floor);
        if (call == nullptr || stage.step->cpp.empty()) return "";
        const Record values = call->settings.values();
        if (stage.repeat > 0) seed += fmt::format(".child({})", stage.repeat);
        Request words = stage.step->leading.cpp_by_name(values);
        words.insert({{"map", map}, {"seed", seed}, {"options", stage.step->fields.cpp(values)}});
        return filled(stage.step->cpp, words) + '\n';
    }

    /// The generator, and the stages before number `end`.
    [[nodiscard]] std::string begun(std::int32_t floor, std::size_t end, const std::string& arguments) const {
        std::string text = fmt::format("auto map = warren::generate({}, seed).value();\n", arguments);
        std::string map = "map";
        for (const Stage& stage : plan_.stages().first(end)) {
            const std::string line = step_lines(stage, floor, map, "seed");
            // A step that changes a maze's type declares it anew, from one called `earlier`.
            constexpr std::string_view declared = "auto map ";
            if (line.starts_with(declared)) text.replace(text.find(declared), declared.size(), "auto earlier ");
            text += line;
            if (!stage.step->gives.empty()) map = stage.step->gives;
        }
        return text;
    }

    [[nodiscard]] std::string one_floor(std::int32_t floor, bool is_placed) const {
        if (!is_placed) return begun(floor, plan_.before_stairs_, generator(floor)) + "return map;\n";
        return fmt::format("auto each = {};\nif (start) each.start = start;\nreturn warren::generate(each, seed);\n",
                           generator(floor));
    }

    [[nodiscard]] std::string floors() const {
        if (plan_.generators_.size() == 1 && plan_.before_stairs_ == 0) {
            return fmt::format("auto floors = warren::generate(warren::Floors<{}>{{{}, {}}}, seed).value();\n",
                               plan_.algorithm_->type, generator(0), plan_.floors_);
        }
        const bool is_placed = plan_.algorithm_->takes_start && plan_.before_stairs_ == 0;
        const std::string body =
            by_floor({0, plan_.floors_ - 1}, [&](auto floor) { return one_floor(floor, is_placed); });
        return fmt::format(
            "const auto dig = []([[maybe_unused]] int depth, warren::Seed seed{}) -> warren::Result<warren::TileMap> "
            "{{\n"
            "{}}};\nauto floors = warren::make_floors({}, seed, dig).value();\n",
            is_placed ? ", std::optional<warren::Point> start" : "", indented(body), plan_.floors_);
    }

    [[nodiscard]] std::string after_stairs(std::int32_t floor, const std::string& depth) const {
        const std::string own = fmt::format(R"(seed.child("steps").child({}))", depth);
        std::string text;
        for (const Stage& stage : plan_.stages().subspan(plan_.before_stairs_)) {
            text += step_lines(stage, floor, "map", stage.path.empty() ? "seed" : own);
        }
        return text;
    }

    const Plan& plan_;
};

std::string Plan::cpp_lines(const NamedSeed& seed, bool all) const {
    const warren::Seed chosen = choose_seed(seed.seed).value_or(seed.seed);
    const std::string lines = CppWriter{*this}.lines(all);
    return fmt::format("{}const auto seed = {};\n{}", header_note(lines),
                       to_cpp(chosen == seed.seed ? seed : named_seed(chosen.value())), lines);
}

std::string_view Plan::cpp_name(bool all) const {
    if (all && map_count() > 1) return "floors";
    return map_kind() == recipe_.kind ? "map" : map_kind();
}

}  // namespace catalog
