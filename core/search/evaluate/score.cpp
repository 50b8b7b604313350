#include "search/evaluate/score.hpp"

#include <algorithm>

#include "grammar/lengths.hpp"
#include "search/draft/plausibility.hpp"
#include "search/parameters.hpp"

namespace covergram {

namespace {

// A grammar too large for a draft is not one that a person would write.
int prior(const Grammar& grammar, const std::optional<Draft>& draft) {
  return draft ? implausibility(*draft)
               : (param::terminal_cost + (2 * param::terminal_growth)) * size(grammar);
}

}  // namespace

Scored Score::of_list(const Grammar& grammar) const {
  const int legibility = costs_.cost(grammar);
  if (!data_cost_.matters()) return {legibility, legibility};
  const int asymmetry = param::irreversible_cost + param::ordered_cost;
  return {prior(grammar, Draft::of(grammar)) + asymmetry, legibility};
}

Task<Scored> Score::of(const Grammar& grammar, Runtime& runtime) const {
  const int legibility = costs_.cost(grammar);
  Scored scored{legibility, legibility};
  if (!data_cost_.matters()) co_return scored;
  const Census census = co_await data_cost_.census(grammar, runtime);
  const auto draft = Draft::of(grammar);
  double cost = prior(grammar, draft) + data_cost_.of_counts(census.counts) + data_cost_.of_kind(census);
  if (draft) cost += data_cost_.of_novelty(*draft, data_cost_.adjacency().new_pairs(*draft));
  scored.cost = static_cast<int>(std::min<double>(cost, kNever - 1));
  scored.fingerprint = census.fingerprint;
  co_return scored;
}

}  // namespace covergram
