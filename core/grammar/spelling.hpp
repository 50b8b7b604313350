// What the spelling of the terminals suggests. The core knows no text, so its caller says.
//
// These are only candidates: whether the digits of a sample are a class, or its brackets match, is for the
// engines to weigh. Any of the lists may be empty, and may hold terminals that no word of the sample has.
#pragma once

#include "grammar/word.hpp"

namespace covergram {

// Each list but the brackets is in alphabetical order.
struct Spelling {
  Word digits;  // Numerals too, where words are made of tokens.
  Word lower;
  Word upper;
  Word spaces;
  Word quotes;
  Word brackets;    // An opening one, then its closing one, and so on.
  Word connectors;  // They join letters into a name, as the underscore does.
};

}  // namespace covergram
