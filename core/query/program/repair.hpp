// Takes back a generalisation that passed its trial and later proved wrong.
#pragma once

#include "query/program/trials.hpp"

namespace covergram::query::program {

// Afterwards the guess lacks the rejected word. It may have lost some of the `accepted` too.
Task<> repair(Word rejected, const Words& accepted, Trials& trials);

}  // namespace covergram::query::program
