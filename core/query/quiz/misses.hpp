// How much a word resembles those known to be in the language.
//
// A word is odd if it is long, and has pairs and triples of neighbouring symbols that no known word has. A
// wrong guess tends to generate odd words, and to leave out familiar ones: its near misses.
#pragma once

#include "grammar/grammar.hpp"
#include "grammar/hash.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

class Runs {
 public:
  void add(const Word& word);
  // How many of the word's runs no added word has.
  [[nodiscard]] int strange_in(const Word& word) const;

 private:
  Set<Word> familiar_;
};

// Each alters one of the known words, which are in shortlex order, and mostly a short one.
using Alteration = Word (*)(const Words& known, Random& random);
Word edited(const Words& known, Random& random);
Word reordered(const Words& known, Random& random);

// Many altered words, the most familiar first. Those up to `assumed_depth` rank lower.
Task<Words> likely_words(Words known, Alteration alter, int assumed_depth, Runtime& runtime);

}  // namespace covergram::query
