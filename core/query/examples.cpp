#include "query/examples.hpp"

#include <utility>

#include "language/words.hpp"
#include "query/misses.hpp"

namespace covergram::query {
namespace {

constexpr int kMostShown = 12;
constexpr std::size_t kLeastShown = 3;
constexpr int kSymbolsShown = 60;
constexpr int kLongestShown = 1000;

Words at_a_glance(Words words) {
  std::size_t shown = 0;
  for (int symbols = 0; shown < words.size(); ++shown) {
    symbols += length(words[shown]);
    if (shown >= kLeastShown && symbols > kSymbolsShown) break;
  }
  words.resize(shown);
  put_in_order(words);
  return words;
}

}  // namespace

Task<Examples> examples_of(const Grammar& guess, const Transcript& transcript, Runtime& runtime) {
  Words generated =
      (co_await list_words(guess, {.depth = kLongestShown, .limit = kMostShown}, runtime)).words;
  Words misses = co_await near_misses(guess, generated, transcript, {.most = kMostShown}, runtime);
  co_return {at_a_glance(std::move(generated)), at_a_glance(std::move(misses))};
}

}  // namespace covergram::query
