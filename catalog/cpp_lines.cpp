// A plan as the library's own calls.
#include "cpp_text.hpp"
#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace catalog {
namespace {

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
    for (const char* reader : {"read_mask", "read_prefabs", "read_flow"}) {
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
        if (plan_.floors_ == 1) return begun(0, plan_.stages_.size());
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

    /// `words` has `map`, `seed` and `roles`.
    static std::string step_lines(const Stage& stage, std::int32_t floor, Request words) {
        const Call* call = stage.on(floor);
        const Step& step = *stage.step;
        if (call == nullptr || step.run == nullptr) return "";
        const Record values = call->settings.values();
        if (stage.repeat > 0) words["seed"] += fmt::format(".child({})", stage.repeat);
        words.merge(step.leading.cpp_by_name(values));
        words["options"] = step.fields.cpp(values);
        return (step.spell == nullptr ? filled(step.cpp, words) : step.spell({*call, {}, {}}, words)) + '\n';
    }

    /// The generator, and the stages before number `end`.
    [[nodiscard]] std::string begun(std::int32_t floor, std::size_t end) const {
        const std::span<const Stage> stages = plan_.stages().first(end);
        const auto is_weave = [&](const Stage& stage) {
            return stage.step->name == "weave" && stage.on(floor) != nullptr;
        };
        // Weaving changes a maze's type, and so declares it anew.
        std::string map = std::any_of(stages.begin(), stages.end(), is_weave) ? "earlier" : "map";
        const std::string made = plan_.algorithm_->type.empty()
                                     ? generator(floor)
                                     : fmt::format("warren::generate({}, seed).value()", generator(floor));
        std::string text = fmt::format("auto {} = {};\n", map, made);
        bool has_roles = false;
        for (const Stage& stage : stages) {
            const std::string lines =
                step_lines(stage, floor, {{"map", map}, {"seed", "seed"}, {"roles", has_roles ? " roles," : ""}});
            text += lines;
            has_roles = has_roles || lines.starts_with("auto roles ");
            if (is_weave(stage)) map = "map";
            if (!stage.step->gives.empty()) map = stage.step->gives;
            if (stage.step->name == "tiles" && has_roles && plan_.names_rooms_) {
                text += "for (std::size_t id = 0; id < roles.size(); ++id) tiles.rooms()[id].role_name = roles[id];\n";
            }
        }
        return text;
    }

    [[nodiscard]] std::string one_floor(std::int32_t floor, bool is_placed) const {
        if (!is_placed) return begun(floor, plan_.before_stairs_) + "return map;\n";
        return fmt::format(
            "auto each = {};\n"
            "if (start && warren::Rect::at({{}}, each.size).grown(-1).contains(*start)) each.start = start;\n"
            "return warren::generate(each, seed);\n",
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
            "const auto dig = []([[maybe_unused]] int depth, warren::Seed floor_seed{}) -> "
            "warren::Result<warren::TileMap> "
            "{{\n"
            "{}}};\nauto floors = warren::make_floors({}, seed, dig).value();\n",
            is_placed ? ", std::optional<warren::Point> start" : "", indented(prefixed(body, "floor_", {"seed"})),
            plan_.floors_);
    }

    [[nodiscard]] std::string after_stairs(std::int32_t floor, const std::string& depth) const {
        const std::string own = fmt::format(R"(seed.child("steps").child({}))", depth);
        std::string text;
        for (const Stage& stage : plan_.stages().subspan(plan_.before_stairs_)) {
            text += step_lines(stage, floor, {{"map", "map"}, {"seed", stage.path.empty() ? "seed" : own}});
        }
        return text;
    }

    const Plan& plan_;
};

std::string Plan::cpp_statements(bool all) const { return CppWriter{*this}.lines(all); }

std::string Plan::cpp_lines(const NamedSeed& seed, bool all) const {
    const warren::Seed chosen = choose_seed(seed.seed).value_or(seed.seed);
    const std::string lines = cpp_statements(all);
    return fmt::format("{}const auto seed = {};\n{}", header_note(lines),
                       to_cpp(chosen == seed.seed ? seed : named_seed(chosen.value())), lines);
}

std::string_view Plan::cpp_name(bool all) const {
    if (all && map_count() > 1) return "floors";
    return map_kind() == recipe_.kind ? "map" : map_kind();
}

}  // namespace catalog
