// Questions about the guess as a whole, and the repair of one that proves wrong.
#pragma once

#include <optional>

#include "query/program/shrink.hpp"
#include "query/program/trials.hpp"

namespace covergram::query::program {

// A quick check asks only about words of the guess that look unlike any accepted word.
enum class Check { quick, thorough };

// Asks about words of the guess, to find one that is rejected.
Task<> test_guess(Check check, Trials& trials, Shrinker& shrinker);

// A rejected word that the guess generates.
Task<std::optional<Word>> wrong_word(Trials& trials);

// Takes members out until the guess lacks the rejected word. It may lose accepted words too.
Task<> repair(Word rejected, Trials& trials);

// Asks about words that the guess lacks, and that look like accepted ones. Forms that share a slot hide what
// only one of them takes, and such words may show it.
Task<> scout(Trials& trials);

// Whether the guess has more of the other's words than the reverse, or else is shorter. Asks about a few
// words that either lacks, so that they can be learned afterwards.
Task<bool> is_better_than(const Guess& other, Trials& trials);

}  // namespace covergram::query::program
