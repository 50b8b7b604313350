// Symbols that a sample treats alike, such as the ten digits.
//
// Left apart, each would need its own answers in every place where it may stand. So symbols are put in one
// class if they replace each other in some accepted word and nothing in the sample tells them apart, and
// the search sees one symbol for each class. Two or three alike are as often chance, and are left alone.
#pragma once

#include "grammar/grammar.hpp"
#include "grammar/hash.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

class SymbolClasses {
 public:
  static Task<SymbolClasses> of(const Sample& sample, Runtime& runtime);

  // With each symbol replaced by the first of its class.
  [[nodiscard]] Sample narrowed(Sample sample) const;
  [[nodiscard]] Grammar narrowed(Grammar grammar) const;
  // If the grammar agrees with the narrowed sample, the result agrees with the sample.
  [[nodiscard]] Grammar widened(Grammar grammar) const;

 private:
  [[nodiscard]] Terminal first_of(Terminal terminal) const;
  [[nodiscard]] Word narrowed(Word word) const;
  [[nodiscard]] bool suit(const Sample& sample) const;

  std::vector<Word> classes_;
  Map<Terminal, std::size_t> class_of_;
};

}  // namespace covergram::query
