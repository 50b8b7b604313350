// Cuts down a word about which the guess is wrong, as delta debugging does a failing test.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

class Shrinker {
 public:
  explicit Shrinker(Trials& trials) : trials_(trials) {}

  // A part of the word that has the same label, and about which the guess is as wrong.
  Task<Word> shrink(Word word, bool accepted);

 private:
  Task<bool> is_still_wrong(Word word, bool accepted);

  Trials& trials_;
  Set<Word> keywords_;  // Tokens that have once refused to get shorter.
};

}  // namespace covergram::query::program
