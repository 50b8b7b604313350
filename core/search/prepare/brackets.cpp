#include "search/prepare/brackets.hpp"

#include <ranges>
#include <span>

#include "search/parameters.hpp"

namespace covergram {
namespace {

bool behave(Brackets brackets, std::span<const Word> words) {
  int deepest = 0;
  for (const Word& word : words) {
    const int depth = nesting(word, brackets);
    if (depth < 0) return false;
    deepest = std::max(deepest, depth);
  }
  return deepest > 1;
}

}  // namespace

std::vector<Brackets> find_brackets(const Words& accepted) {
  const std::span words = std::span(accepted).first(std::min<std::size_t>(accepted.size(), param::words_for_brackets));
  std::vector<Brackets> found;
  Word openers;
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
        if (!behave({open, close}, words)) continue;
        found.push_back({open, close});
        break;
      }
    }
  }
  return found;
}

}  // namespace covergram
