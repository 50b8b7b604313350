// New terminals that stand for small languages: a class, a run of digits, a keyword.
//
// The search works on the shorter words that tokens give, and `expanded` turns its grammar back.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "language/sample.hpp"

namespace covergram {

class Tokens {
 public:
  // Tokens are numbered after the sample's terminals.
  explicit Tokens(const Sample& sample);

  [[nodiscard]] bool empty() const { return definitions_.empty(); }

  // The token for any one of these words, which may hold earlier tokens. A lone symbol is its own token.
  Terminal any_of(Words words);
  Terminal any_symbol_of(WordView symbols);
  // One symbol of `first`, and any number of `rest`. Both are tokens or terminals.
  Terminal run_of(Terminal first, Terminal rest);

  // With a variable for each token, or its one word.
  [[nodiscard]] Grammar expanded(Grammar grammar) const;

 private:
  void append(Symbol symbol, Variable first_variable, Body& body) const;

  Terminal first_ = 0;
  std::vector<Words> definitions_;
};

// A sample in tokens.
struct Tokenised {
  Tokens tokens;
  Sample sample;
  Words repeats;  // For each example that has become the same as an earlier one.

  // To be called once the words are there.
  void put_in_order();
};

}  // namespace covergram
