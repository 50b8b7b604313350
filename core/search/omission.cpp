#include "search/omission.hpp"

#include <algorithm>

#include "search/hunt/hunt.hpp"

namespace covergram {
namespace {

// A forgotten word is a fair guess only among several that were not.
constexpr int kWordsPerOmission = 2;

// Adding a well-chosen word to any sample may save a symbol or two by chance.
bool is_likely(const Contender& omission, int saving, int cost) {
  const auto words = static_cast<int>(omission.forgotten.size());
  if (saving + kUnit < omission.cost - cost) return false;
  return saving >= kUnit * (2 + words) - kUnit / 2 ||
         (words == 1 && saving >= 2 * kUnit && 7 * saving > cost);
}

}  // namespace

Task<std::optional<Omission>> find_omission(const Sample& sample, const Grammar& cover, const Taste& taste,
                                            Work budget, Context& context) {
  Podium podium(0, nullptr);
  podium.enter({cover, taste.cost(cover) + (3 * kUnit / 2)});
  // Tolerance blunts the search, so one word is tried before several.
  for (const int tolerance : {1, Slice::kMaxTolerance}) {
    if (std::ssize(sample.accepted) < kWordsPerOmission * tolerance + 1) break;
    Jury jury(sample, taste, tolerance, podium, context);
    Hunt hunt(sample, jury, Range::home, context);
    hunt.seed(podium.best().grammar);
    const Work deadline = context.spent() + (budget / 2);
    while (context.spent() < deadline && co_await hunt.advance()) {
    }
  }
  const Contender& best = podium.best();
  const int cost = taste.cost(best.grammar);
  const int saving = taste.cost(cover) - cost;
  if (best.forgotten.empty() || saving < kUnit * std::ssize(best.forgotten)) co_return std::nullopt;
  co_return Omission{best.forgotten, best.grammar, is_likely(best, saving, cost)};
}

}  // namespace covergram
