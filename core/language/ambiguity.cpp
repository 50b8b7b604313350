#include "language/ambiguity.hpp"

#include <cassert>

#include "grammar/forms.hpp"
#include "language/short_words.hpp"
#include "language/slices.hpp"
#include "language/trees.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerSymbol = 100;

}  // namespace

Task<Ambiguity> find_ambiguity(const Grammar& grammar, Work budget, Runtime& runtime) {
  const Grammar binary = binarised(grammar);
  WordSets sets(runtime);
  sets.allow(budget + (kWorkPerSymbol * size(grammar)));
  Slices slices(binary, {.depth = kLongestWord, .watch_for_overlap = true}, sets, runtime);
  Ambiguity found;
  for (; found.depth < kLongestWord; ++found.depth) {
    co_await slices.words_of_length(found.depth + 1);
    if (slices.overlap() || sets.exhausted()) break;
  }
  if (const std::optional<Overlap>& overlap = slices.overlap()) {
    Random random(1);
    found.word = ShortWords(binary, random, runtime).in_context(overlap->variable, overlap->word);
    assert(length(*found.word) == found.depth + 1);
    found.trees = co_await quick_trees(grammar, *found.word, 2, runtime);
  }
  co_return found;
}

}  // namespace covergram
