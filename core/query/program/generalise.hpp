// Widens the guess by every offer that passes its trial.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// The likely offers follow each new form. The others wait until the examples have nothing more to show.
enum class Reach { likely, far };

Task<> generalise(Trials& trials, Reach reach);

}  // namespace covergram::query::program
