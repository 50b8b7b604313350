// Edits that keep a draft's words.
#pragma once

#include "search/draft/draft.hpp"

namespace covergram {

// Replaces the rule by one for each rule of the variable at that place in its right side.
Draft unfolded(const Draft& draft, int rule, int place);

// Drops useless rules and variables. True if there were any.
bool prune(Draft& draft);

// Inlines one variable where that shrinks the draft. True if there was one.
bool inline_one(Draft& draft);

}  // namespace covergram
