// Cuts down a word about which the guess is wrong, as delta debugging does a failing test.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

class Shrinker {
 public:
  explicit Shrinker(Trials& trials) : trials_(trials) {}

  // A part of the word that has the same label, and about which the guess is as wrong.
  Task<Word> shrink(Word word, bool accepted);

  // The accepted word without its needless spaces. One after a keyword stays, since it is often needed.
  Task<Word> squeeze(Word word);

 private:
  // Goes on with this word, if the guess is as wrong about it.
  Task<bool> take(Word word);
  [[nodiscard]] bool may_meet(WordView before, WordView after) const;
  Task<> keep_inner_part();
  Task<> cut_from(int from);
  // Returns the token's new length.
  Task<int> shorten_token(int from);

  Trials& trials_;
  Word word_;
  bool accepted_ = false;
  Set<Symbol> spaced_;  // Joints that have once needed their space.
  Set<Word> keywords_;  // Tokens that have once refused to get shorter.
};

}  // namespace covergram::query::program
