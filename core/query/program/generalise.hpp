// Widens the guess by every offer that passes its trial.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// Which offers are made. The likely ones follow each new form, the far ones wait until the
// examples have nothing more to show, and optional spaces until all else is known.
enum class Reach { likely, far, spaces };

Task<> generalise(Trials& trials, Reach reach);

}  // namespace covergram::query::program
