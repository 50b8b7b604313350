// The symmetries of a language, as far as some of its words show them.
//
// The languages that people mean are usually symmetric: they read the same backwards, or only count symbols.
// A grammar that fits by accident lacks the rule that the examples happen not to need, and so breaks the
// symmetry.
#pragma once

#include <functional>
#include <span>

#include "grammar/word.hpp"
#include "steps/runtime.hpp"

namespace covergram {

class Symmetries {
 public:
  Symmetries() = default;
  explicit Symmetries(WordView alphabet);

  // What a language pays for the symmetries that it lacks, given some of its words and a test for any word.
  int cost(std::span<const WordView> words, const std::function<bool(const Word&)>& has,
           Runtime& runtime) const;

 private:
  // Reading backwards may go with an exchange of up to two pairs of terminals, as it does for brackets.
  Words exchanges_;
};

}  // namespace covergram
