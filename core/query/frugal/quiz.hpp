// The yes/no questions that a guess must pass.
//
// Half are words on which likely rivals differ from it. But the language may be far from every rival,
// so the rest are the guess's shortest words, longer ones at random, and near misses.
#pragma once

#include "query/frugal/hypothesis_pool.hpp"

namespace covergram::query {

// A larger guess has more places to be wrong. One that generates most words has risked little on the
// examples, and may well lack a few exceptions. A language that has refuted many guesses may do so again.
int quiz_length(const HypothesisPool& pool, int refutations);

// Up to so many different words that the transcript does not cover.
Task<Words> quiz_round(const HypothesisPool& pool, int questions, Runtime& runtime);

}  // namespace covergram::query
