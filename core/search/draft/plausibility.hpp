// How unlike a person's grammar a draft looks, beyond its size.
//
// A few examples fit many small grammars, and most of those are accidents. This is the prior that tells them
// from the ones that people write. A complete sample leaves no such doubt, and pays none of it.
#pragma once

#include "search/draft/draft.hpp"

namespace covergram {

// In the unit of CostModel::cost.
int implausibility(const Draft& draft);

}  // namespace covergram
