// Spells out what grammar/lengths.hpp measures: shortest words of variables, and shortest contexts.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// No longer word is compared, drawn or spelled out. It is the longest that a user can type.
inline constexpr int kLongestWord = 1000;

// A variable in a right side.
struct Occurrence {
  int rule = -1;
  int place = 0;
};

// Chooses at random among equally short words. All arguments must outlive it.
class ShortWords {
 public:
  ShortWords(const Grammar& grammar, Random& random, Runtime& runtime);

  // Whether some word of at most kLongestWord symbols uses the rule.
  [[nodiscard]] bool is_useful(const Rule& rule) const;

  // Appends a shortest word of the symbol, which must stand in a useful rule.
  void spell(Symbol symbol, Word& word);

  // A word of the language, made of the variable's `word` in a shortest context.
  Word in_context(Variable variable, Word word);

 private:
  const Grammar& grammar_;
  Random& random_;
  Runtime& runtime_;
  std::vector<int> shortest_;
  std::vector<int> contexts_;
  // For each variable, rules that begin a shortest word. No choice among them leads round a cycle.
  std::vector<std::vector<int>> endings_;
  // For each variable but the start, where it stands in a shortest context.
  std::vector<Occurrence> parents_;
};

}  // namespace covergram
