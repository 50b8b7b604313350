// Moves that keep a draft's words and say once what it says several times.
#pragma once

#include "search/evaluate/frontier.hpp"

namespace covergram {

void factor(const Draft& draft, Frontier& frontier);

}  // namespace covergram
