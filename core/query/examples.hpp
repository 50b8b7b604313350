// Words that show what a guess means: short ones that it generates, and near misses that it does not.
#pragma once

#include "grammar/grammar.hpp"
#include "query/transcript.hpp"
#include "steps/context.hpp"

namespace covergram::query {

struct Examples {
  Words generated;
  Words near_misses;
};

// The words one edit away: a symbol dropped, added or changed, or two neighbours swapped. In shortlex order.
Words edits_of(const Word& word, WordView alphabet);

// The symbols of a sample's words, in order.
Word alphabet_of(const Sample& sample);

// Both lists are in shortlex order. Near misses that the transcript already covers are left out.
Task<Examples> examples_of(const Grammar& guess, const Transcript& transcript, Context& context);

}  // namespace covergram::query
