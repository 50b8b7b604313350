// Makes the guess generate one more word, by the smallest addition that passes its trial.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// The word is accepted, and the guess lacks it. Where the word has several new parts, the guess may
// gain only one of them.
Task<> explain(Word word, Trials& trials);

}  // namespace covergram::query::program
