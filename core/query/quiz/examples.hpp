// The words shown with a guess: a quiz that a person takes at a glance, by looking for one on the wrong side.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "query/transcript.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// Both in shortlex order.
struct Examples {
  Words generated;
  Words near_misses;
};

// Each list has about `room` symbols at most. Apart from the shortest few, no word is a known one.
Task<Examples> examples_of(const Grammar& guess, std::vector<Grammar> rivals, const Transcript& transcript,
                           int room, Runtime& runtime);

}  // namespace covergram::query
