// Compares the best grammar with those just behind it, on words longer than the sample's.
#pragma once

#include "language/sample.hpp"
#include "search/podium.hpp"
#include "search/search.hpp"

namespace covergram {

// Of grammars that cost the same, puts first the one that generates the first word on which they differ.
// A grammar that merely happens to fit usually lacks words, since surplus ones would have shown by now.
Task<> prefer_general(Podium& podium, const Sample& sample, Context& context);

Task<std::vector<Rival>> find_rivals(const Podium& podium, const Sample& sample, Context& context);

}  // namespace covergram
