// Moves that rework a complete draft without looking at any word. Most make it smaller.
#pragma once

#include "search/queues/frontier.hpp"

namespace covergram {

Task<> shrink(const Draft& draft, Frontier& frontier, Context& context);

}  // namespace covergram
