// LA's conjecture: every rule over its variables that has not been struck out (Shirakawa and Yokomori, 4.1).
//
// A variable is a context (x, z) and stands for the words y with xyz in the language. There are about
// |N|^(k+1) rules, so the right sides form a trie whose nodes each hold one bit for every head.
#pragma once

#include <bitset>
#include <vector>

#include "grammar/grammar.hpp"

namespace covergram::query {

// What stands around a stretch of a word: the paper's (x, z).
struct Context {
  Word before;
  Word after;

  friend bool operator==(const Context&, const Context&) = default;
};

// The contexts of the word's non-empty stretches, longest stretch first: the paper's N(w).
std::vector<Context> contexts_in(const Word& word);

struct RuleShape {
  int width = 2;        // The paper's k: 2 is Chomsky form.
  bool strict = false;  // No terminal in a right side but A → a.
};

class Candidates {
 public:
  static constexpr int kMostVariables = 128;
  static constexpr int kMostRules = 1'000'000;

  using Heads = std::bitset<kMostVariables>;

  // A right side, and by slot those that go on from it.
  struct Side {
    Heads heads;
    std::vector<Side> longer;
  };

  enum class Growth { grown, nothing_new, past_limit };

  // The start variable, (ε, ε), with no rule.
  explicit Candidates(RuleShape shape);

  // Adds the variables and terminals that are new, with every rule that holds one of them.
  Growth grow(const std::vector<Context>& contexts, WordView terminals);
  void strike(const Rule& rule);

  [[nodiscard]] Grammar grammar() const;
  [[nodiscard]] const std::vector<Context>& variables() const { return variables_; }
  [[nodiscard]] int standing() const { return standing_; }

  // The trie's root: the empty right side.
  [[nodiscard]] const Side& sides() const { return empty_; }
  // Variables and terminals, in the order in which they came. A symbol's position is its slot.
  [[nodiscard]] const Body& symbols() const { return symbols_; }
  [[nodiscard]] int slot(Symbol symbol) const;

 private:
  void extend(Side& side, Body& body, Heads fresh);
  void collect(const Side& side, Body& body, Grammar& grammar) const;
  [[nodiscard]] bool allows(const Body& body) const;

  RuleShape shape_;
  std::vector<Context> variables_;
  Body symbols_;
  Side empty_;
  int standing_ = 0;
};

}  // namespace covergram::query
