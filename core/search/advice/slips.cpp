#include "search/advice/slips.hpp"

#include <algorithm>
#include <array>

#include "search/parameters.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

// Adding a well-chosen word to any sample may save a symbol or two by chance.
bool is_likely(const Incumbent& amended, const Incumbent& best) {
  const auto words = static_cast<int>(amended.slips.size());
  const int saving = best.legibility_cost - amended.legibility_cost;
  if (amended.cost > best.cost + kUnit) return false;
  return saving >= param::likely_saving + (kUnit * words) ||
         (words == 1 && saving >= 2 * kUnit && saving > param::likely_share * amended.legibility_cost);
}

// Any list is shorter without one of its words. A word is in doubt only if the others have a pattern.
bool is_doubtful(const Word& word, const Incumbent& amended, const Incumbent& best, const Sample& sample) {
  const int others =
      static_cast<int>(sample.accepted.size()) + symbol_count(sample.accepted) - 1 - length(word);
  const int least_gain = has_examples(sample) ? param::doubtful_example_gain : 0;
  return amended.cost + least_gain <= best.cost && amended.legibility_cost < best.legibility_cost &&
         std::ssize(sample.accepted) >= param::least_words_for_doubt &&
         size(amended.grammar) <= param::pattern_share * others;
}

}  // namespace

Task<std::optional<Slips>> find_slips(const Sample& sample, const Incumbent& best, const Score& score,
                                      Work budget, Runtime& runtime) {
  if (budget == 0) co_return std::nullopt;
  Incumbents incumbents(0, nullptr);
  incumbents.enter({{best.cost + param::slip_allowance, best.legibility_cost}, best.grammar});
  // Tolerance blunts the search, so few slips are tried before several.
  const int forgotten = sample.depth == kNoDepth ? 0 : 1;
  const std::array tolerances{Tolerance{forgotten, true}, Tolerance{forgotten * Slice::kMaxTolerance, false}};
  for (const Tolerance tolerance : tolerances) {
    const int slips = std::max(tolerance.forgotten, tolerance.doubtful ? 1 : 0);
    if (slips == 0 || std::ssize(sample.accepted) <= param::words_per_slip * slips) break;
    Portfolio portfolio(sample, score, incumbents, runtime, tolerance);
    portfolio.hint(incumbents.best().grammar);
    portfolio.shrink(incumbents.best().grammar);
    co_await portfolio.run(runtime.spent() + (budget / 2));
  }

  const Incumbent& amended = incumbents.best();
  Slips slips{.grammar = amended.grammar};
  for (const Word& word : amended.slips) {
    if (is_listed(sample, word)) {
      slips.doubtful = word;
    } else {
      slips.forgotten.push_back(word);
    }
  }
  slips.likely =
      slips.doubtful ? is_doubtful(*slips.doubtful, amended, best, sample) : is_likely(amended, best);
  const bool saves = best.legibility_cost - amended.legibility_cost >= kUnit * std::ssize(amended.slips);
  if (slips.doubtful ? !slips.likely : slips.forgotten.empty() || !saves) co_return std::nullopt;
  co_return slips;
}

}  // namespace covergram
