#include "ants/colony.hpp"

#include <algorithm>
#include <numeric>

namespace covergram::ants {
namespace {

using Amounts = std::vector<std::int64_t>;

// One ant's walk. `candidates` comes in as all the members.
Clique walk(const Neighbourhood& graph, const Amounts& weights, int start, std::vector<int>& candidates,
            Runtime& runtime) {
  Clique clique;
  std::vector<char> has_left(candidates.size());
  std::vector<char> has_right(candidates.size());
  for (int chosen = start;;) {
    has_left[graph.lefts[chosen]] = has_right[graph.rights[chosen]] = 1;
    runtime.spend(16 + std::ssize(candidates));
    std::size_t kept = 0;
    std::int64_t total = 0;
    for (const int candidate : candidates) {
      if ((has_left[graph.lefts[candidate]] & has_right[graph.rights[candidate]]) != 0) {
        clique.members.push_back(candidate);
        clique.size += graph.sizes[candidate];
        continue;
      }
      // Without a branch, which would be mispredicted half of the time.
      const auto stays = static_cast<unsigned>(graph.joins(chosen, candidate));
      candidates[kept] = candidate;
      kept += stays;
      total += weights[candidate] * stays;
    }
    candidates.resize(kept);
    if (candidates.empty()) return clique;
    std::int64_t lot = runtime.random.below(total);
    chosen =
        *std::ranges::find_if(candidates, [&](int candidate) { return (lot -= weights[candidate]) < 0; });
  }
}

}  // namespace

Task<Foraging> find_clique(const Neighbourhood& graph, Runtime& runtime) {
  std::vector<int> everyone(graph.groups.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  std::vector<int> member_of_vertex;
  Amounts degrees(everyone.size(), -1);
  for (const int member : everyone) {
    member_of_vertex.insert(member_of_vertex.end(), graph.sizes[member], member);
    for (const int other : everyone) degrees[member] += graph.joins(member, other) ? graph.sizes[other] : 0;
    runtime.spend(std::ssize(everyone));
    co_await runtime.checkpoint();
  }
  const int ants = static_cast<int>(member_of_vertex.size());
  if (std::ranges::min(degrees) == ants - 1) co_return {.clique = {everyone, ants}, .ants = ants};

  Foraging result{.ants = ants};
  Amounts pheromone(everyone.size());
  Amounts weights(everyone.size());
  std::vector<int> candidates;
  for (;;) {
    for (const int member : everyone)
      weights[member] = graph.sizes[member] * (degrees[member] + pheromone[member]);
    Clique best;
    for (int ant = 0; ant < ants; ++ant) {
      candidates = everyone;
      const Clique clique = walk(graph, weights, runtime.random.pick(member_of_vertex), candidates, runtime);
      for (const int member : clique.members) pheromone[member] += clique.size;
      if (clique.size > best.size) best = clique;
      co_await runtime.checkpoint();
    }
    result.iterations.push_back({.best = best, .pheromone = pheromone});
    if (best.size <= result.clique.size) co_return result;
    result.clique = best;
  }
}

}  // namespace covergram::ants
