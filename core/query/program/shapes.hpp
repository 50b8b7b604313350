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

// The word with another text in place of its [from, to).
inline Word spliced(Word word, int from, int to, WordView text = {}) {
  return word.replace(from, to - from, text);
}

class Shapes {
 public:
  // The terminals that may be tried are those below `symbols`.
  Shapes(const Sample& examples, int symbols);

  // A variable is of no particular kind, nor is a symbol that only a counterexample has.
  [[nodiscard]] Kind kind(Symbol symbol) const {
    return symbol >= 0 && symbol < std::ssize(kinds_) ? kinds_[symbol] : Kind::other;
  }
  [[nodiscard]] bool in_range(Symbol symbol) const { return kind(symbol) < Kind::space; }
  [[nodiscard]] bool is_letter(Symbol symbol) const {
    return in_range(symbol) && kind(symbol) != Kind::digit;
  }
  // The blank is the first of the spaces, and those of the examples are the first of the other symbols.
  [[nodiscard]] const Body& all(Kind kind) const { return all_[static_cast<int>(kind)]; }
  [[nodiscard]] bool is_quote(Symbol symbol) const { return std::ranges::count(pairs_, symbol) == 2; }
  [[nodiscard]] bool is_blank(WordView text) const {
    return std::ranges::all_of(text, [&](Symbol symbol) { return kind(symbol) == Kind::space; });
  }

  // Whether a cut before this place would split a token: a number, a word or a run of spaces.
  [[nodiscard]] bool splits_token(const Body& symbols, int at) const;
  // Whether the stretch is made of whole tokens, and tears none of the brackets and quotes that match up.
  [[nodiscard]] bool is_whole(const Body& symbols, int from, int to) const;
  [[nodiscard]] bool tears_pair(const Body& symbols, int from, int to) const;
  // Whether the examples have a joint like the one between these two.
  [[nodiscard]] bool may_meet(WordView before, WordView after) const;
  // Whether they also have the two tokens in a row, with keywords told apart and spaces left aside.
  [[nodiscard]] bool do_meet(WordView before, WordView after) const;

  // The tokens on both sides as one number, with keywords told apart and spaces left aside.
  [[nodiscard]] Symbol joint_of(WordView before, WordView after) const;
  // Whether the text ends in a keyword that always has a space after it.
  [[nodiscard]] bool wants_space(WordView text) const {
    return keywords_.contains(letters(text, true)) && !bare_.contains(letters(text, true));
  }

  // Parts a set into choices: each large enough range, and every other symbol by itself.
  [[nodiscard]] std::vector<Body> groups(const Body& members) const;

 private:
  void find_pairs(const Sample& examples);
  void find_keywords(const Words& examples);
  void find_joints(const Words& examples);
  [[nodiscard]] Symbol side(WordView text, bool last) const;
  [[nodiscard]] Symbol token(WordView text, bool last) const;
  [[nodiscard]] Word letters(WordView text, bool last) const;
  [[nodiscard]] bool ends_in_word(WordView text) const;

  std::vector<Kind> kinds_;
  std::array<Body, 5> all_;

  Word pairs_;  // The brackets and quotes that match up in most examples: each opener, then its closer.
  Set<Symbol> joints_;
  Set<Symbol> token_joints_;
  Set<Word> bare_;      // The runs of letters that come up with no space after them.
  Set<Word> keywords_;  // The runs of letters that come up several times.
};

}  // namespace covergram::query::program
