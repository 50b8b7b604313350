// Near misses: words that a guess rejects although they look like words of the language.
//
// They are small edits and splices of known words, ranked by length and by how many of their pairs and
// triples of neighbouring symbols no known word has.
#pragma once

#include "grammar/grammar.hpp"
#include "query/transcript.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

struct MissesWanted {
  int most = 0;
  int assumed_depth = kNoDepth;  // Words up to this length rank lower.
};

// Made from some of the guess's words and the shortest accepted ones. The most plausible come first, and
// none is covered by the transcript.
Task<Words> near_misses(const Grammar& guess, Words generated, const Transcript& transcript,
                        MissesWanted wanted, Runtime& runtime);

}  // namespace covergram::query
