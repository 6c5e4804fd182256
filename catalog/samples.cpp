// Wave function collapse, as an algorithm.
#include "entries.hpp"
#include "json.hpp"
#include "tile_codecs.hpp"

#include <warren/io/read_sample.hpp>
#include <warren/tiles/wfc.hpp>

namespace catalog {

using namespace warren;

template <>
struct Enumeration<Symmetry> {
    static constexpr std::string_view name = "warren::Symmetry";
    static std::vector<Choice> choices() {
        return {{"none", "As it is drawn"},
                {"mirror", "Also with east and west swapped, as suits a side view"},
                {"turns", "In its four quarter turns"},
                {"all", "In those, and their mirror images"}};
    }
};

template <>
struct Members<SampleLetter> {
    static constexpr std::string_view name = "warren::SampleLetter";
    static Fields fields() {
        return Fields::of<SampleLetter>({Field{"letter", &SampleLetter::letter, "As the sample has it"}.required(),
                                         Field{"terrain", &SampleLetter::terrain, "Such as lava:blocks"}.required()});
    }
    static Result<Record> notation(std::string_view text) {
        const std::size_t sign = text.find('=', 1);
        if (sign == std::string_view::npos) return usage_error(cited(text) + " must be like L=lava:blocks");
        const std::string_view letter = text.substr(0, text.find_last_not_of(' ', sign - 1) + 1);
        return Record{{"letter", std::string{letter}}, {"terrain", std::string{text.substr(sign + 1)}}};
    }
};

namespace {

struct SampleCodec : FileCodec {
    static Result<void> assign(String& sample, const Value& value) {
        return store(sample, read_sample(text_in(value)));
    }
    static std::string cpp(const Value& value) {
        return file_cpp(lines_in(read_sample(text_in(value)).value()).value());
    }
};

}  // namespace

Algorithm wfc_algorithm() {
    Algorithm wfc = generator<Wfc>(
        "wfc", "warren::Wfc", "Any amount of level in the style of a small sample, by wave function collapse",
        {{"size", &Wfc::size, tile_size_help},
         Field{"sample", &Wfc::sample,
               "A text map of # for wall, . for floor, + for door and other letters for terrain"}
             .coded_by(coding_of<String, SampleCodec>)
             .required(),
         {"pattern", &Wfc::pattern, "The side of the squares that are copied from the sample", {2, 4}},
         {"symmetry", &Wfc::symmetry, "How the sample may be turned"},
         {"wrap", &Wfc::wrap, "The sample's opposite edges join"},
         {"connect", &Wfc::connect, "Join all the floor with tunnels and bridges"},
         Field{"letters", &Wfc::letters,
               "The terrain that the sample's letters stand for, such as ~=water,L=lava:blocks"}
             .shown_as("L=NAME,...")});
    wfc.implied_by = "sample";
    return wfc;
}

}  // namespace catalog
