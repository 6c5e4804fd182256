// Distances, routes, floods and regions.
#pragma once

#include <warren/search/a_star.hpp>
#include <warren/search/bfs.hpp>
#include <warren/search/dfs.hpp>
#include <warren/search/dijkstra.hpp>
#include <warren/search/distance_map.hpp>
#include <warren/search/distances.hpp>
#include <warren/search/farthest_pair.hpp>
#include <warren/search/flood.hpp>
#include <warren/search/flood_fill.hpp>
#include <warren/search/label_regions.hpp>
#include <warren/search/manhattan.hpp>
#include <warren/search/neighbour_counts.hpp>
#include <warren/search/path.hpp>
#include <warren/search/regions.hpp>
#include <warren/search/route_index.hpp>
#include <warren/search/sight.hpp>
#include <warren/search/to_bits.hpp>
#include <warren/search/walls.hpp>
