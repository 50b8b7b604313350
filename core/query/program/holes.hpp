// The places at which the guess could be made to generate a word that it lacks.
#pragma once

#include <vector>

#include "query/program/shapes.hpp"
#include "query/program/sketch.hpp"

namespace covergram::query::program {

// The guess would generate the word if its [from, to) could stand in the place.
struct Hole {
  // Of equally small holes, the earlier kind is the likelier.
  enum class Kind {
    known,        // A form that stands elsewhere.
    alternative,  // Something else in the place.
    list,         // What stood there, twice around a sign.
    operation,    // What stood there with more, where several forms stand already.
    option,       // Something in a gap.
    affix,        // Any other addition to what stood there.
  };

  Place place;
  int from = 0;
  int to = 0;
  int pieces = 0;  // The tokens and known parts that are put in or taken out.
  Kind kind = Kind::alternative;
  int strange = 0;  // The symbols of its text that are in no known part.
};

// A word of a slot, with a text before it or after it.
struct Addition {
  Slot slot = 0;
  Word before;
  Word after;
  int strange = 0;
};

struct Holes {
  std::vector<Hole> ranked;         // The smallest first. Of equal ones, the outermost says the most.
  std::vector<Addition> additions;  // The outermost first.
};

// The guess must generate some word. The whole word at the root is always a hole.
Holes find_holes(const Word& word, const Guess& guess, const Shapes& shapes, Runtime& runtime);

}  // namespace covergram::query::program
