// LA's conjecture: every rule over its variables that has not been struck out (Shirakawa and Yokomori, 4.1).
//
// A variable is a context (x, z) and stands for the words y with xyz in the language. There are about
// |N|^(k+1) rules, so the right sides form a trie whose nodes each hold one bit for every head.
// Parsing is Cocke-Kasami-Younger on that trie.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "grammar/grammar.hpp"
#include "steps/context.hpp"

namespace covergram::query {

// What stands around a stretch of a word: the paper's (x, z).
struct WordContext {
  Word before;
  Word after;

  friend bool operator==(const WordContext&, const WordContext&) = default;
};

// The contexts of the word's non-empty stretches, longest stretch first: the paper's N(w).
std::vector<WordContext> contexts_in(const Word& word);

struct RuleShape {
  int width = 2;        // The paper's k: 2 is Chomsky form.
  bool strict = false;  // No terminal in a right side but A → a.
};

// A node of a derivation tree, over the word's symbols from `from` up to `to`.
struct Derived {
  Symbol symbol = 0;
  int from = 0;
  int to = 0;
  std::vector<int> children;
};

// In preorder.
using Derivation = std::vector<Derived>;

class Candidates {
 public:
  static constexpr int kMostVariables = 128;
  static constexpr int kMostRules = 1'000'000;

  enum class Growth { grown, nothing_new, past_limit };

  // The start variable, (ε, ε), with no rule.
  explicit Candidates(RuleShape shape);

  // Adds the variables and terminals that are new, with every rule that holds one of them.
  Growth grow(const std::vector<WordContext>& contexts, WordView terminals);
  void strike(const Rule& rule);

  // The word must not be empty.
  Task<std::optional<Derivation>> derive(Word word, Context& context) const;

  [[nodiscard]] Grammar grammar() const;
  [[nodiscard]] const std::vector<WordContext>& variables() const { return variables_; }
  [[nodiscard]] int standing() const { return standing_; }

 private:
  using Heads = std::bitset<kMostVariables>;

  // A right side. `longer` is indexed like `symbols_`.
  struct Side {
    Heads heads;
    std::vector<Side> longer;
  };

  class Chart;

  void extend(Side& side, Body& body, Heads fresh);
  void collect(const Side& side, Body& body, Grammar& grammar) const;
  [[nodiscard]] bool allows(const Body& body) const;
  [[nodiscard]] int slot(Symbol symbol) const;

  RuleShape shape_;
  std::vector<WordContext> variables_;
  Body symbols_;  // Variables and terminals, in the order in which they came.
  Side empty_;
  int standing_ = 0;
};

}  // namespace covergram::query
