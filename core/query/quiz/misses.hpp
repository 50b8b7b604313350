// Words that resemble those known to be in the language. A wrong guess tends to leave some out: its near
// misses. A word is odd if it is long, or has runs of symbols that no known word has.
#pragma once

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// Many edits of the known words, mostly of short ones, the most familiar first. Those up to `assumed_depth`
// rank lower.
Task<Words> likely_words(Words known, int assumed_depth, Runtime& runtime);

}  // namespace covergram::query
