#include "search/prepare/brackets.hpp"

#include <ranges>
#include <span>

#include "search/parameters.hpp"

namespace covergram {
namespace {

bool behave(Brackets brackets, std::span<const Word> words, int least_depth) {
  int deepest = 0;
  for (const Word& word : words) {
    const int depth = nesting(word, brackets);
    if (depth < 0) return false;
    deepest = std::max(deepest, depth);
  }
  return deepest >= least_depth;
}

}  // namespace

std::vector<Brackets> find_brackets(const Words& accepted, const Spelling& spelling) {
  const std::span words =
      std::span(accepted).first(std::min<std::size_t>(accepted.size(), param::words_for_brackets));
  std::vector<Brackets> found;
  Word openers;
  for (std::size_t at = 0; at < spelling.brackets.size(); at += 2) {
    const Brackets pair{spelling.brackets[at], spelling.brackets[at + 1]};
    if (!behave(pair, words, 1)) continue;
    found.push_back(pair);
    openers += spelling.brackets[at];
  }
  for (const Word& word : words) {
    for (const Terminal open : word) {
      if (length(openers) == param::symbols_tried_as_brackets) return found;
      if (openers.contains(open)) continue;
      openers += open;
      // Its partner is in this word. Of several, as in if-then-else, the last spans the others.
      Word closers{open};
      for (const Terminal close : std::views::reverse(word)) {
        if (closers.contains(close)) continue;
        closers += close;
        if (!behave({open, close}, words, 2)) continue;
        found.push_back({open, close});
        break;
      }
    }
  }
  return found;
}

}  // namespace covergram
