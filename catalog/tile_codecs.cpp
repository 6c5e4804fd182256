#include "tile_codecs.hpp"

#include "cpp_text.hpp"
#include "json.hpp"

#include <warren/io/read_prefabs.hpp>

namespace catalog {

using namespace warren;

std::vector<Choice> Enumeration<Shape>::choices() {
    std::vector<Choice> all;
    all.reserve(all_shapes.size());
    for (const Shape shape : all_shapes) {
        all.push_back({dashed(warren::name(shape)), "At least " + to_text(smallest_size(shape))});
    }
    return all;
}

Fields Members<ShapeWeight>::fields() {
    return Fields::of<ShapeWeight>(
        {Field{"shape", &ShapeWeight::shape, "The room's shape"}.required(),
         {"weight", &ShapeWeight::weight, "How often it is picked, against the others", from(0, 10)}});
}

Result<Record> Members<ShapeWeight>::notation(std::string_view text) {
    const Names words = items_in(text, ':');
    if (words.empty() || words.size() > 2) return usage_error(cited(text) + " must be like round or round:3");
    return Record{{"shape", words.front()}, {"weight", words.size() == 2 ? words.back() : "1"}};
}

Fields Members<Terrain>::fields() {
    return Fields::of<Terrain>({{"name", &Terrain::name, "A name of your own"},
                                {"blocks", &Terrain::blocks, "It cannot be walked on"},
                                {"opaque", &Terrain::opaque, "It cannot be seen through"}});
}

Result<Record> Members<Terrain>::notation(std::string_view text) {
    const Names words = items_in(text, ':');
    Record terrain{{"name", words.empty() ? "" : words.front()}};
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (words[at] != "blocks" && words[at] != "opaque")
            return usage_error(cited(words[at]) + " must be blocks or opaque");
        terrain[words[at]] = true;
    }
    return terrain;
}

Fields Members<LakeKind>::fields() {
    return Fields::of<LakeKind>(
        {Field{"terrain", &LakeKind::terrain, "What fills the lake, such as lava:blocks"}.required(),
         {"shore", &LakeKind::shore, "What lies round it; with no name, nothing"},
         {"weight", &LakeKind::weight, "How often it is picked, against the others", from(0, 10)}});
}

Result<Record> Members<LakeKind>::notation(std::string_view text) { return Record{{"terrain", std::string{text}}}; }

Result<void> Codec<Vector<TextPrefab>>::assign(Vector<TextPrefab>& member, const Value& value) {
    return store(member, read_prefabs(text_in(value)));
}

std::string Codec<Vector<TextPrefab>>::cpp(const Value& value) {
    return "warren::read_prefabs(" + file_cpp(value) + ").value()";
}

}  // namespace catalog
