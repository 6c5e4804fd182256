#!/usr/bin/env bash
# Prints the release that every package is of.
sed -n 's/#define WARREN_VERSION "\(.*\)"/\1/p' "$(dirname "$0")/../include/warren/core/config.hpp"
