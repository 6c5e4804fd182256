// What the solvers need of a map, and graphs of your own.
#pragma once

#include <warren/graph/adjacency_graph.hpp>
#include <warren/graph/disjoint_sets.hpp>
#include <warren/graph/ends.hpp>
#include <warren/graph/graph.hpp>
#include <warren/graph/lock.hpp>
#include <warren/graph/movement.hpp>
#include <warren/graph/numbering.hpp>
#include <warren/graph/passable.hpp>
