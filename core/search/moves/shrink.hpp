// Moves that rework a complete draft without looking at any word. Most make it smaller.
#pragma once

#include "search/evaluate/frontier.hpp"

namespace covergram {

Task<> shrink(const Draft& draft, Frontier& frontier, Runtime& runtime);

}  // namespace covergram
