// Single edits of a draft, made without looking at any word.
//
// The search tries them on its complete drafts. To the frugal learner they are what the language may be if
// its guess is nearly right.
#pragma once

#include <functional>
#include <vector>

#include "search/draft/draft.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// Is given each edited draft, which may have overflowed.
using Offer = std::function<void(const Draft&)>;

void merge_variables(const Draft& draft, const Offer& offer);

// Deletes the rule, changes its head, or deletes, unfolds or puts a variable for a part of its right side.
// No new right side is shorter than `shortest_body`.
void reduce_rule(const Draft& draft, int rule, int shortest_body, const Offer& offer);

// A stretch uvw of the rule becomes a new variable that derives uⁿvwⁿ.
void pump_rule(const Draft& draft, int rule, const Offer& offer);

// One use of a variable goes to a copy of it, which recurs either to itself or to the original. The copy is
// the last variable, or else the start. That changes no word, but lets the two lose different rules.
void split_variables(const Draft& draft, const Offer& offer);

// Adds the mirror image of each rule: all backwards, or all with two of these terminals exchanged.
void add_images(const Draft& draft, WordView alphabet, const Offer& offer);

// The drafts one edit away: the edits above, a symbol changed or put in, and a rule added.
// They come in random order, and only a random share if there are many.
std::vector<Draft> neighbours(const Draft& draft, WordView alphabet, Runtime& runtime);
// A grammar too large for a draft has none.
std::vector<Grammar> neighbours(const Grammar& grammar, WordView alphabet, Runtime& runtime);

}  // namespace covergram
