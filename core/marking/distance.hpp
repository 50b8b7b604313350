// How far a grammar's language is from a solution's, judged quickly on short words.
//
// For each length it takes the share of the two grammars' words that just one of them has (the Jaccard
// distance), and adds these up. So an edit that mends one of several mistakes shows as progress.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "language/word_sets.hpp"

namespace covergram::marking {

class Distance {
 public:
  // The runtime must outlive it.
  Distance(const Grammar& solution, Runtime& runtime);

  // 0 if no difference shows. It stops counting once it has reached the bound.
  int of(const Grammar& grammar, int bound);

 private:
  Runtime& runtime_;
  WordSets sets_;
  std::vector<WordSet> wanted_;  // By length.
};

}  // namespace covergram::marking
