// Widens the guess by every offer that passes its trial.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// How many kinds of offer are made. The likely ones follow each new form, the far ones wait until the
// examples have nothing more to show, and optional spaces until all else is known.
enum class Reach { likely = 9, far = 12, spaces = 13 };

Task<> generalise(Trials& trials, Reach reach);

}  // namespace covergram::query::program
