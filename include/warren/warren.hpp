// The whole library except io/. It needs the standard library alone.
#pragma once

#include <warren/core.hpp>
#include <warren/graph.hpp>
#include <warren/grid.hpp>
#include <warren/maze.hpp>
#include <warren/place.hpp>
#include <warren/rooms.hpp>
#include <warren/search.hpp>
#include <warren/tiles.hpp>
#include <warren/topology.hpp>
