// The shapes of a maze's cells, and their adaptors.
#pragma once

#include <warren/topology/conformance.hpp>
#include <warren/topology/hex_cells.hpp>
#include <warren/topology/layered.hpp>
#include <warren/topology/masked.hpp>
#include <warren/topology/polar_cells.hpp>
#include <warren/topology/shapes.hpp>
#include <warren/topology/square_cells.hpp>
#include <warren/topology/topology.hpp>
#include <warren/topology/triangle_cells.hpp>
#include <warren/topology/weave_cells.hpp>
#include <warren/topology/wrapped.hpp>
