// A designer's graph of rooms, as an algorithm.
#include "entries.hpp"
#include "json.hpp"

#include <warren/io/read_flow.hpp>
#include <warren/io/write_flow.hpp>

#include <sstream>

namespace catalog {

using namespace warren;

template <>
struct Codec<Flow> : FileCodec {
    static void describe(Option& option) {
        option.type = Type::file;
        option.gather = [](const std::string& text, const Loader& load) -> Result<std::string> {
            bool names_files = false;
            const Result<Flow> flow = read_flow(text, [&](std::string_view name) {
                names_files = true;
                return load(std::string{name});
            });
            WARREN_TRY(flow);
            if (!names_files) return text;
            std::ostringstream whole;
            WARREN_TRY(write_flow(whole, *flow));
            return whole.str();
        };
    }
    static Result<void> assign(Flow& flow, const Value& value) { return store(flow, read_flow(text_in(value))); }
    static std::string cpp(const Value& value) { return "warren::read_flow(" + file_cpp(value) + ").value()"; }
};

namespace {

struct FlowFile {
    Flow flow;
};

}  // namespace

Algorithm flow_algorithm() {
    return {.name = "flow",
            .help = "Your own graph of rooms, laid out",
            .type = "warren::Flow",
            .fields = Fields::of<FlowFile>({Field{"flow", &FlowFile::flow, "A flow file"}.required()}),
            .make = [](const Job& job) { return erased(generate(job.options<FlowFile>().flow, job.seed)); },
            .cpp = [](const Settings& settings,
                      const std::string& /*generator*/) { return Codec<Flow>::cpp(settings.value("flow")); },
            .implied_by = "flow"};
}

}  // namespace catalog
