// Looks for a much smaller grammar that generates the sample and up to three more short words.
//
// People forget words, and a cover must then go out of its way to exclude them.
#pragma once

#include <optional>

#include "search/draft/cost_model.hpp"
#include "search/search.hpp"

namespace covergram {

// `cover` is the best grammar of the sample as it is.
Task<std::optional<Omission>> find_omission(const Sample& sample, const Grammar& cover,
                                            const CostModel& costs, Work budget, Runtime& runtime);

}  // namespace covergram
