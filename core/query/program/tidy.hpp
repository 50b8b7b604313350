// From forms and slots to the grammar that a person would write.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// The guess's words, with a variable for each set of members, and each set written in terms of smaller ones.
Grammar readable(const Guess& guess, const Shapes& shapes);

enum class Tidying { prune, shorten };

// Drops members and makes slots alike, wherever that shortens the readable grammar and seems to change no
// word. The `accepted` words that the guess generates are certain to stay.
Task<> tidy(Trials& trials, const Words& accepted, Tidying tidying);

}  // namespace covergram::query::program
