// Recognises brackets by their behaviour: two symbols that match up in every word, and nest in some.
#pragma once

#include <algorithm>
#include <vector>

#include "grammar/grammar.hpp"
#include "grammar/spelling.hpp"

namespace covergram {

struct Brackets {
  Symbol open;
  Symbol close;
};

// How deeply the brackets nest, or -1 if they do not match up.
template <class Symbols>
int nesting(const Symbols& symbols, Brackets brackets) {
  int open = 0;
  int deepest = 0;
  for (const Symbol symbol : symbols) {
    if (symbol == brackets.open) deepest = std::max(deepest, ++open);
    if (symbol == brackets.close && --open < 0) return -1;
  }
  return open == 0 ? deepest : -1;
}

template <class Symbols>
bool splits_any(const Symbols& symbols, const std::vector<Brackets>& pairs) {
  return std::ranges::any_of(pairs, [&](Brackets brackets) { return nesting(symbols, brackets) < 0; });
}

// Looks at the first few hundred words only. Symbols that are spelled as brackets need not nest.
std::vector<Brackets> find_brackets(const Words& accepted, const Spelling& spelling);

}  // namespace covergram
