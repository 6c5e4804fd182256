// Placing things without overlap, and locks over any graph.
#pragma once

#include <warren/place/lock_options.hpp>
#include <warren/place/lock_sites.hpp>
#include <warren/place/locks.hpp>
#include <warren/place/occupancy.hpp>
#include <warren/place/validate_locks.hpp>
#include <warren/place/walkable_route.hpp>
