#include "language/compare.hpp"

#include "language/slices.hpp"

namespace covergram {

Task<Comparison> compare(const Grammar& tested, const Grammar& other, int depth, Runtime& runtime,
                         std::optional<Work> budget) {
  WordSets sets(runtime);
  if (budget) sets.allow(*budget);
  Slices tested_slices(tested, {.depth = depth}, sets, runtime);
  Slices other_slices(other, {.depth = depth}, sets, runtime);
  for (int wanted = 0; wanted <= depth; ++wanted) {
    const WordSet mine = co_await tested_slices.words_of_length(wanted);
    const WordSet theirs = co_await other_slices.words_of_length(wanted);
    if (sets.exhausted()) co_return {.same_up_to = wanted - 1};
    if (mine != theirs) {
      const Word word = sets.first_difference(mine, theirs);
      co_return {.difference = Difference{word, sets.contains(mine, word)}, .same_up_to = wanted - 1};
    }
    if (tested_slices.ended() && other_slices.ended()) break;
  }
  co_return {.same_up_to = depth};
}

}  // namespace covergram
