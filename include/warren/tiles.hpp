// Tile maps, their generators, and the steps that make levels of them.
#pragma once

#include <warren/tiles/assemble.hpp>
#include <warren/tiles/autotile.hpp>
#include <warren/tiles/bsp.hpp>
#include <warren/tiles/cave_step.hpp>
#include <warren/tiles/caves.hpp>
#include <warren/tiles/drunkard.hpp>
#include <warren/tiles/fingerprint.hpp>
#include <warren/tiles/floors.hpp>
#include <warren/tiles/from_maze.hpp>
#include <warren/tiles/from_prefabs.hpp>
#include <warren/tiles/from_rooms.hpp>
#include <warren/tiles/link_doors.hpp>
#include <warren/tiles/locks.hpp>
#include <warren/tiles/props.hpp>
#include <warren/tiles/room_lattice.hpp>
#include <warren/tiles/rooms_and_mazes.hpp>
#include <warren/tiles/scattered_rooms.hpp>
#include <warren/tiles/shapes.hpp>
#include <warren/tiles/text_prefab.hpp>
#include <warren/tiles/text_prefab_set.hpp>
#include <warren/tiles/tile_map.hpp>
#include <warren/tiles/validate.hpp>
