#include "marking/distance.hpp"

#include "language/short_words.hpp"
#include "language/slices.hpp"

namespace covergram::marking {
namespace {

// The distance at a length where the two share no word.
constexpr std::int64_t kApart = 10'000;
// The lengths end with so many that have words, or once the solution's words have taken this much work.
constexpr int kMostLengths = 10;
constexpr Work kWorkForSolution = 15'000;
constexpr Work kWorkForGrammar = 4 * kWorkForSolution;
constexpr Work kWorkPerSymbol = 30;
// Past the last word of a finite language, so many empty lengths show whether a grammar goes on.
constexpr int kLengthsPastEnd = 2;

}  // namespace

Distance::Distance(const Grammar& solution, Runtime& runtime) : runtime_(runtime), sets_(runtime) {
  sets_.allow(kWorkForSolution + (kWorkPerSymbol * size(solution)));
  Slices slices(solution, {.depth = kLongestWord}, sets_, runtime);
  for (int lengths = 0, past_end = 0; lengths < kMostLengths && past_end <= kLengthsPastEnd;) {
    const WordSet slice = slices.words_of_length(static_cast<int>(wanted_.size())).finish();
    if (sets_.exhausted()) break;
    wanted_.push_back(slice);
    if (slice != WordSet::nothing) ++lengths;
    if (slices.ended()) ++past_end;
    if (std::ssize(wanted_) > kLongestWord) break;
  }
}

int Distance::of(const Grammar& grammar, int bound) {
  const int depth = static_cast<int>(wanted_.size()) - 1;
  runtime_.spend(kWorkPerSymbol * size(grammar));
  sets_.allow(kWorkForGrammar + (kWorkPerSymbol * size(grammar)));
  Slices slices(grammar, {.depth = depth}, sets_, runtime_);
  int total = 0;
  int last = 0;
  for (int at = 0; at <= depth && total < bound; ++at) {
    const WordSet own = slices.words_of_length(at).finish();
    const std::int64_t surplus = sets_.count(sets_.subtract(own, wanted_[at]));
    const std::int64_t missing = sets_.count(sets_.subtract(wanted_[at], own));
    // Lengths that are out of reach are taken to be like the last that had words.
    if (sets_.exhausted()) return total + (last * (depth + 1 - at));
    const std::int64_t all = surplus + sets_.count(wanted_[at]);
    if (all == 0) continue;
    last = static_cast<int>(((kApart * (surplus + missing)) + all - 1) / all);
    total += last;
  }
  return total;
}

}  // namespace covergram::marking
