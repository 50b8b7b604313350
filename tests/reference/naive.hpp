// The definitions, computed in the slowest and plainest way. Shares no algorithm with the core.
#pragma once

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "steps/random.hpp"

namespace covergram::reference {

// The words up to a length, in shortlex order: apply every rule until nothing is new.
Words language(const Grammar& grammar, int depth);

// Membership for a word of any length: mark the spans of each variable until nothing is new.
bool accepts(const Grammar& grammar, WordView word);

// How many trees the word has, up to 2: recount those of every variable and span until nothing changes.
int count_trees(const Grammar& grammar, WordView word);

bool agrees(const Grammar& grammar, const Sample& sample);

// All the grammar's words up to the depth.
Sample sample_of(const Grammar& grammar, int depth);

// Anything goes: empty right sides, cycles, useless variables.
Grammar random_grammar(Random& random, WordView alphabet, int variables, int rules);

// At most `count` different words, in shortlex order.
Words random_words(Random& random, WordView alphabet, int count, int shortest, int longest);

}  // namespace covergram::reference
