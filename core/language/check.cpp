#include "language/check.hpp"

#include <cassert>
#include <span>

#include "language/parser.hpp"
#include "language/slices.hpp"

namespace covergram {
namespace {

using Verdict = std::optional<Difference>;
using WordSpan = std::span<const Word>;

// Removes the words up to a length from the front, and returns them.
WordSpan take_up_to(WordSpan& words, int longest) {
  const auto is_short = [&](const Word& word) { return length(word) <= longest; };
  const WordSpan taken(words.begin(), std::ranges::partition_point(words, is_short));
  words = words.subspan(taken.size());
  return taken;
}

Task<Verdict> check_all_up_to(const Grammar& grammar, WordSpan accepted, int depth, Runtime& runtime) {
  WordSets sets(runtime, WordSets::kUnlimited);
  const int enough = static_cast<int>(accepted.size()) + 1;
  Slices slices(grammar, {.depth = depth, .most_words = enough}, sets, runtime);
  for (int wanted = 0; wanted <= depth; ++wanted) {
    const WordSet slice = co_await slices.words_of_length(wanted);
    int place = 0;
    for (const Word& expected : take_up_to(accepted, wanted)) {
      if (place == sets.count(slice)) co_return Difference{expected, false};
      const Word generated = sets.word(slice, place++);
      if (generated != expected) co_return Difference{std::min(generated, expected), generated < expected};
      runtime.spend(4 * wanted);
      co_await runtime.checkpoint();
    }
    if (place < sets.count(slice)) co_return Difference{sets.word(slice, place), true};
    if (slices.ended() && accepted.empty()) break;
  }
  co_return std::nullopt;
}

Task<Verdict> check_each(const Grammar& grammar, WordSpan accepted, WordSpan rejected, Runtime& runtime) {
  Parser parser(grammar);
  while (!accepted.empty() || !rejected.empty()) {
    const bool wanted = rejected.empty() || (!accepted.empty() && Shortlex{}(accepted[0], rejected[0]));
    WordSpan& words = wanted ? accepted : rejected;
    if (co_await parser.read(words[0], runtime) != wanted) co_return Difference{words[0], !wanted};
    words = words.subspan(1);
  }
  co_return std::nullopt;
}

}  // namespace

Task<Verdict> check(const Grammar& grammar, const Sample& sample, Runtime& runtime) {
  assert(std::ranges::is_sorted(sample.accepted, Shortlex{}));
  assert(std::ranges::is_sorted(sample.rejected, Shortlex{}));
  WordSpan accepted = sample.accepted;
  WordSpan rejected = sample.rejected;
  if (sample.depth != kNoDepth) {
    take_up_to(rejected, sample.depth);
    const WordSpan all = take_up_to(accepted, sample.depth);
    if (Verdict found = co_await check_all_up_to(grammar, all, sample.depth, runtime)) co_return found;
  }
  if (accepted.empty() && rejected.empty()) co_return std::nullopt;
  co_return co_await check_each(grammar, accepted, rejected, runtime);
}

}  // namespace covergram
