// What the examples and their spelling suggest of tokens, brackets and neighbours.
//
// These guesses only choose and order the questions. The teacher's answers decide.
#pragma once

#include <array>
#include <span>

#include "grammar/grammar.hpp"
#include "grammar/hash.hpp"
#include "language/sample.hpp"

namespace covergram::query::program {

// The first three are ranges, whose symbols usually go together.
enum class Kind { digit, lower, upper, space, other };
inline constexpr std::array kRanges{Kind::digit, Kind::lower, Kind::upper};

// So many symbols of one range are handled as one choice.
inline constexpr int kSmallestRange = 5;

class Shapes {
 public:
  // The terminals are those below `symbols`, and any others that the examples have.
  Shapes(const Sample& examples, int symbols);

  // A variable is of no particular kind.
  [[nodiscard]] Kind kind(Symbol symbol) const { return is_variable(symbol) ? Kind::other : kinds_[symbol]; }
  [[nodiscard]] bool in_range(Symbol symbol) const { return kind(symbol) < Kind::space; }
  [[nodiscard]] bool is_letter(Symbol symbol) const {
    return in_range(symbol) && kind(symbol) != Kind::digit;
  }
  // Those of the examples come first among the spaces and the other symbols.
  [[nodiscard]] const Body& all(Kind kind) const { return all_[static_cast<int>(kind)]; }
  [[nodiscard]] bool is_seen(Symbol terminal) const { return seen_.contains(terminal); }

  // Whether a cut before this place would split a token: a number, a word or a run of spaces.
  [[nodiscard]] bool splits_token(const Body& symbols, int at) const;
  // Whether the stretch is made of whole tokens, and closes every bracket and quote that it opens.
  [[nodiscard]] bool is_whole(const Body& symbols, int from, int to) const;
  [[nodiscard]] bool is_balanced(std::span<const Symbol> symbols) const;
  // Whether the examples have a joint like the one between these two.
  [[nodiscard]] bool may_meet(WordView before, WordView after) const;

  // Parts a set into choices: each large enough range, and every other symbol by itself.
  [[nodiscard]] std::vector<Body> groups(const Body& members) const;

 private:
  [[nodiscard]] Symbol side(WordView text, bool last) const;
  [[nodiscard]] bool ends_in_word(WordView text) const;

  std::vector<Kind> kinds_;
  std::array<Body, 5> all_;
  Set<Symbol> seen_;
  Word pairs_;  // The brackets and quotes that match up in most examples: each opener, then its closer.
  Set<Symbol> joints_;
};

}  // namespace covergram::query::program
