// Finds, among the grammars behind the best, those that differ from it on longer words.
#pragma once

#include "search/podium.hpp"
#include "search/search.hpp"

namespace covergram {

Task<std::vector<Rival>> find_rivals(const Podium& podium, const Sample& sample, Context& context);

}  // namespace covergram
