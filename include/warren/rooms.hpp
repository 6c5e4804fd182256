// Room maps, their generators, roles and prefabs.
#pragma once

#include <warren/rooms/append_boss.hpp>
#include <warren/rooms/assign_prefabs.hpp>
#include <warren/rooms/assign_roles.hpp>
#include <warren/rooms/ends.hpp>
#include <warren/rooms/fingerprint.hpp>
#include <warren/rooms/growth.hpp>
#include <warren/rooms/locks.hpp>
#include <warren/rooms/movement.hpp>
#include <warren/rooms/prefab.hpp>
#include <warren/rooms/prefab_set.hpp>
#include <warren/rooms/random_walk.hpp>
#include <warren/rooms/role_rule.hpp>
#include <warren/rooms/room_map.hpp>
#include <warren/rooms/room_shape.hpp>
#include <warren/rooms/validate.hpp>
#include <warren/rooms/walls.hpp>
