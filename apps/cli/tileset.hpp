// The image beside a Tiled map, which its user may have painted.
#pragma once

#include "outputs.hpp"

#include <string>

namespace cli {

/// Writes `plain`, the image that the map was made for, unless the file holds the user's own. That is kept, and is an
/// error if it is of another size. A file that is `shared` with other maps is kept even if it was never painted.
warren::Result<void> write_tileset(Outputs& outputs, const std::string& file, const std::string& plain, bool shared);

}  // namespace cli
