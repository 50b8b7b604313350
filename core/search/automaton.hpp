// A grammar of exactly the given words, from their minimal automaton, in time linear in their symbols.
#pragma once

#include "grammar/grammar.hpp"
#include "steps/context.hpp"

namespace covergram {

// S → w for each word.
Grammar word_list(const Words& words);

// A variable for each state where words branch. Rules are a run of terminals, then at most one variable.
// With a `stride`, runs are exactly that long unless they end a word: Greibach form with that lead.
Task<Grammar> automaton_grammar(Words words, int stride, Context& context);
inline constexpr int kAnyStride = 0;

}  // namespace covergram
