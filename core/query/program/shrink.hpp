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
  Task<bool> is_still_wrong(Word word, bool accepted);

  Trials& trials_;
  Set<Symbol> spaced_;  // Joints that have once needed their space.
  Set<Word> keywords_;  // Tokens that have once refused to get shorter.
};

}  // namespace covergram::query::program
