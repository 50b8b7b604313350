// Moves that rework a draft without looking at any word: most make it smaller, or more general.
#pragma once

#include "search/frontier.hpp"

namespace covergram {

void shrink(const Draft& draft, Frontier& frontier, bool complete);

}  // namespace covergram
