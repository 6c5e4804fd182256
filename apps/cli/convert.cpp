// `warren convert`.
#include "destination.hpp"
#include "inputs.hpp"
#include "tasks.hpp"

namespace cli {

Result<void> convert(Arguments arguments) {
    const Result<Destination> destination = Destination::take(arguments, Product::map);
    WARREN_TRY(destination);
    const Result<LoadedMap> loaded = load_map(arguments.file);
    WARREN_TRY(loaded);
    const Result<catalog::Style> style = destination->style_for(catalog::kind_of(loaded->document.map));
    WARREN_TRY(style);
    Outputs outputs;
    WARREN_TRY(destination->write(outputs, loaded->document, *style));
    return outputs.commit();
}

}  // namespace cli
