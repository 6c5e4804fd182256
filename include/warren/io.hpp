// Every reader and writer. Unlike the other modules, it needs the libraries that warren::io links.
#pragma once

#include <warren/io/any_cells.hpp>
#include <warren/io/any_tiles.hpp>
#include <warren/io/cells_spec.hpp>
#include <warren/io/cited.hpp>
#include <warren/io/colour.hpp>
#include <warren/io/document.hpp>
#include <warren/io/format.hpp>
#include <warren/io/generate_any.hpp>
#include <warren/io/image.hpp>
#include <warren/io/metadata.hpp>
#include <warren/io/picture_options.hpp>
#include <warren/io/read_json.hpp>
#include <warren/io/read_map.hpp>
#include <warren/io/read_mask.hpp>
#include <warren/io/read_moving_ai.hpp>
#include <warren/io/read_prefabs.hpp>
#include <warren/io/read_text_map.hpp>
#include <warren/io/write_dot.hpp>
#include <warren/io/write_json.hpp>
#include <warren/io/write_png.hpp>
#include <warren/io/write_route.hpp>
#include <warren/io/write_svg.hpp>
#include <warren/io/write_text.hpp>
#include <warren/io/write_tiled.hpp>
#include <warren/io/write_vtt.hpp>
