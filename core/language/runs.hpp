// The pairs and triples of neighbouring symbols in some words, counting their ends.
//
// They give a second opinion beside a grammar's. A wrong guess tends to generate words with strange runs, and
// to leave out words with none.
#pragma once

#include <span>

#include "grammar/hash.hpp"
#include "grammar/word.hpp"

namespace covergram {

class Runs {
 public:
  explicit Runs(std::span<const Word> words);

  void add(const Word& word);
  // How many of the word's runs no added word has.
  [[nodiscard]] int strange_in(const Word& word) const;
  // Of these words, the first with the most strange runs for its length.
  [[nodiscard]] const Word& oddest(const Words& words) const;

 private:
  Set<Word> familiar_;
};

}  // namespace covergram
