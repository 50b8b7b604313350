// Finds a large maximal clique by an ant colony: MCLIQUE (Wieczorek, Figure 3 and equations 1 to 3).
//
// There are as many ants as vertices. Each starts anywhere and adds common neighbours until none is
// left, drawing each in proportion to its degree plus its pheromone. After all have run, each leaves
// its clique's size on its vertices. The colony stops at the first iteration that is no better.
//
// A vertex that is joined to all of an ant's candidates is sure to be taken, and changes nobody else's
// chances. So an ant takes a vertex together with its twins, and with every vertex whose two halves it
// already has. The cliques have the same distribution as if it drew those one by one, as in the paper.
#pragma once

#include <cstdint>
#include <vector>

#include "ants/split_graph.hpp"
#include "steps/runtime.hpp"

namespace covergram::ants {

struct Clique {
  std::vector<int> members;  // Of the neighbourhood.
  int size = 0;              // In vertices.
};

struct Iteration {
  Clique best;
  std::vector<std::int64_t> pheromone;  // On each vertex of each member, afterwards.
};

struct Foraging {
  Clique clique;
  int ants = 0;
  std::vector<Iteration> iterations;  // None if the whole neighbourhood is a clique.
};

Task<Foraging> find_clique(const Neighbourhood& graph, Runtime& runtime);

}  // namespace covergram::ants
