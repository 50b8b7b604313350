// The part of a sample that drafts are judged on.
//
// Judging costs in proportion to the words, and the short ones nearly always decide. So the search
// starts on those, checks what it finds against the whole sample, and takes in the words that fail.
#pragma once

#include "language/sample.hpp"

namespace covergram {

// A sample of the shortest words only.
Sample first_workset(const Sample& sample);

// Adds a word that the sample labels, or all up to its length. False if it is too long to work on.
bool take_in(Sample& workset, const Sample& sample, const Word& word);

}  // namespace covergram
