// The yes/no questions that a guess must pass. Every second one separates it from a likely rival.
#pragma once

#include "query/quiz/hypothesis_pool.hpp"

namespace covergram::query {

// A language that has refuted many guesses may do so again, so each refutation adds a question.
int quiz_length(const HypothesisPool& pool, int refutations);

// Up to so many different words that the transcript does not cover.
Task<Words> quiz_round(HypothesisPool& pool, int questions, Runtime& runtime);

}  // namespace covergram::query
