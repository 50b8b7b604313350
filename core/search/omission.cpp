#include "search/omission.hpp"

#include <algorithm>

#include "search/strategy/best_first.hpp"

namespace covergram {
namespace {

// A forgotten word is a fair guess only among several that were not.
constexpr int kWordsPerOmission = 2;

// Adding a well-chosen word to any sample may save a symbol or two by chance.
bool is_likely(const Incumbent& omission, int saving, int cost) {
  const auto words = static_cast<int>(omission.forgotten.size());
  if (saving + kUnit < omission.cost - cost) return false;
  return saving >= kUnit * (2 + words) - kUnit / 2 ||
         (words == 1 && saving >= 2 * kUnit && 7 * saving > cost);
}

}  // namespace

Task<std::optional<Omission>> find_omission(const Sample& sample, const Grammar& cover,
                                            const CostModel& costs, Work budget, Runtime& runtime) {
  Incumbents incumbents(0, nullptr);
  incumbents.enter({cover, costs.cost(cover) + (3 * kUnit / 2)});
  // Tolerance blunts the search, so one word is tried before several.
  for (const int tolerance : {1, Slice::kMaxTolerance}) {
    if (std::ssize(sample.accepted) < kWordsPerOmission * tolerance + 1) break;
    Verifier verifier(sample, costs, tolerance, incumbents, runtime);
    BestFirst hunt(sample, verifier, Range::home, runtime);
    hunt.seed(incumbents.best().grammar);
    const Work deadline = runtime.spent() + (budget / 2);
    while (runtime.spent() < deadline && co_await hunt.advance()) {
    }
  }
  const Incumbent& best = incumbents.best();
  const int cost = costs.cost(best.grammar);
  const int saving = costs.cost(cover) - cost;
  if (best.forgotten.empty() || saving < kUnit * std::ssize(best.forgotten)) co_return std::nullopt;
  co_return Omission{best.forgotten, best.grammar, is_likely(best, saving, cost)};
}

}  // namespace covergram
