// Splits a finite language into products L·R: COVER (Wieczorek, Figure 2).
//
// While a word is uncovered, draw one of the uncovered splits, and take the product of a large clique
// among its neighbours.
#pragma once

#include <optional>
#include <vector>

#include "ants/journal.hpp"
#include "ants/split_graph.hpp"
#include "steps/runtime.hpp"

namespace covergram::ants {

// The limit on a vertex's neighbours, counting twins once. The colony's work is up to cubic in it.
inline constexpr int kMostNeighbours = 1200;

struct Product {
  Language left;
  Language right;
};

// What follows `prefix` in the words of `variable`. Only the trace looks at those two.
struct Quotient {
  Language words;  // At least one, each of two symbols or more.
  std::optional<Variable> variable;
  WordView prefix;
};

// No products, if the graph is past the limit.
Task<std::vector<Product>> cover(const Quotient& quotient, Journal& journal, Runtime& runtime);

}  // namespace covergram::ants
