// Results, geometry, door masks, seeds, random numbers and observers.
#pragma once

#include <warren/core/callable.hpp>
#include <warren/core/config.hpp>
#include <warren/core/direction.hpp>
#include <warren/core/error.hpp>
#include <warren/core/fingerprint.hpp>
#include <warren/core/generate.hpp>
#include <warren/core/geometry.hpp>
#include <warren/core/memory.hpp>
#include <warren/core/numbers.hpp>
#include <warren/core/observer.hpp>
#include <warren/core/result.hpp>
#include <warren/core/rng.hpp>
#include <warren/core/role.hpp>
#include <warren/core/seed.hpp>
