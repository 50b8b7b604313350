// Random words of a grammar, of the kinds that show up faults.
//
// A typical long word has a shallow tree, so it misses a recursion that stops too soon. A word with one
// long branch finds that, and a word through each rule reaches the corners of a large grammar.
#pragma once

#include <optional>
#include <vector>

#include "language/short_words.hpp"
#include "language/uniform_words.hpp"

namespace covergram {

// Each call gives nothing if it finds no such word of at most kLongestWord symbols. All arguments must
// outlive it.
class RandomWords {
 public:
  RandomWords(const Grammar& grammar, Random& random, Runtime& runtime, Work counting = 500'000);

  // As UniformWords draws it, for the lengths that can be counted with the work given for `counting`.
  std::optional<Word> of_length(int wanted);
  // Its tree has one branch of so many levels, if the grammar allows, and short words beside that branch.
  std::optional<Word> deep(int levels);
  // A shortest word whose tree uses the rule.
  std::optional<Word> through(int rule);

 private:
  // Appends a word of the symbol from a tree that takes a few random rules, and then ends.
  void spell_loosely(Symbol symbol, int choices, Word& word);

  const Grammar& grammar_;
  Random& random_;
  Runtime& runtime_;
  ShortWords short_;
  std::optional<UniformWords> uniform_;
  Work counting_left_;
  // For each variable its useful rules, and the variables in them that have the longest branches.
  std::vector<std::vector<int>> rules_;
  std::vector<std::vector<Occurrence>> descents_;
};

// Up to `count` different words of lengths `shortest` to `longest`: a random length that has words, and then
// a word as UniformWords draws it. Nothing if those lengths are too much work to count.
Task<std::optional<Words>> draw_words(const Grammar& grammar, int count, int shortest, int longest,
                                      std::uint64_t seed, Runtime& runtime);

}  // namespace covergram
