// From forms and slots to the grammar that a person would write.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// The guess's words, with a variable for each set of members, and each set written in terms of smaller ones.
Grammar readable(const Guess& guess, const Shapes& shapes);

enum class Tidying {
  prune,    // Drops needless members.
  shorten,  // Then also makes slots alike, wherever that shortens the readable grammar.
};

// Makes only changes that seem to keep the guess's words. Those among `accepted` are certain to stay.
Task<> tidy(Trials& trials, const Words& accepted, Tidying tidying);

}  // namespace covergram::query::program
