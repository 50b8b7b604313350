// Shrinks a cover by merging variables: REDUCE (Wieczorek, section 5.2).
//
// For each pair i < j of surviving variables, in order of creation, rename j to i everywhere, and keep
// the change if the grammar still agrees with the sample. This is what makes the grammar recursive.
#pragma once

#include "ants/journal.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram::ants {

// The grammar is in (ℓ,2) form and agrees with the sample. The surviving variables keep their numbers.
Task<Grammar> reduce(const Grammar& grammar, const Sample& sample, Journal& journal, Runtime& runtime);

}  // namespace covergram::ants
