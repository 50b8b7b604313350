// Shorthands for the tests of the search.
#pragma once

#include "reference/naive.hpp"
#include "reference/notation.hpp"
#include "search/search.hpp"

namespace covergram {

inline Findings searched(const Sample& sample, SearchOptions options, std::uint64_t seed = 1) {
  Runtime runtime(seed);
  return search(sample, std::move(options), runtime, [](const Grammar&) {}).finish();
}

inline SearchOptions within(Work budget) { return {.budget = budget, .advise = false}; }

inline Sample sample_of(std::string_view grammar, int depth) {
  return reference::sample_of(reference::grammar(grammar), depth);
}

inline bool same_words(const Grammar& found, std::string_view wanted, int depth) {
  return reference::language(found, depth) == reference::language(reference::grammar(wanted), depth);
}

}  // namespace covergram
