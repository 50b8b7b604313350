// Every constant that steers the search, and a switch for each of its strategies.
//
// An entry is its type, name, value, least and greatest sensible value, after a line of reason. The native
// benchmark can override any of them (steps/parameter.hpp). What an operation costs in work is no choice, and
// stands beside the operation.
#pragma once

#include "steps/parameter.hpp"
#include "steps/runtime.hpp"

namespace covergram::param {

// ---- Moves

// Longer stretches rarely repeat as a whole.
PARAMETER(int, longest_pumped_stretch, 4, 1, 12);
// The neighbours of a grammar over many symbols would otherwise be mostly changes of one symbol.
PARAMETER(int, most_symbols_brought_in, 12, 1, 100);
// Each neighbour is parsed by its caller, so their number bounds the wait.
PARAMETER(int, most_neighbours, 1500, 1, 1e5);

}  // namespace covergram::param
