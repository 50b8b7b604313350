// Words that show what a guess means: short ones that it generates, and near misses that it does not.
#pragma once

#include "grammar/grammar.hpp"
#include "query/transcript.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// Both in shortlex order, and short enough to read at a glance.
struct Examples {
  Words generated;
  Words near_misses;
};

Task<Examples> examples_of(const Grammar& guess, const Transcript& transcript, Runtime& runtime);

}  // namespace covergram::query
