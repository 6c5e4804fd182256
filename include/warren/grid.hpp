// Dense, bit and sparse grids, views of your own memory, and world layout.
#pragma once

#include <warren/grid/bit_grid.hpp>
#include <warren/grid/grid.hpp>
#include <warren/grid/grid_view.hpp>
#include <warren/grid/layout.hpp>
#include <warren/grid/sparse_grid.hpp>
