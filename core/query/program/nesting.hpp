// Which of two forms goes inside the other.
//
// In `1.5+2`, the number may stand in the sum, or the sum `5+2` after the point. While digits are the only
// operands, no question tells these apart, but the wrong one blocks `(1)+2` later. So such doubtful members
// are tried last, the tighter form inside first, and they give way when they block a sure one.
#pragma once

#include "query/program/shapes.hpp"
#include "query/program/sketch.hpp"

namespace covergram::query::program {

// From the surest down. A token is a terminal, or a run of them such as a number.
enum class Nesting { token, sure, doubtful, inverted, never };

Nesting nesting_of(Place place, Symbol member, const Guess& guess, const Shapes& shapes);

}  // namespace covergram::query::program
