#include "ants/cover.hpp"

#include <algorithm>
#include <numeric>

#include "ants/colony.hpp"
#include "steps/sort.hpp"

namespace covergram::ants {
namespace {

constexpr Work kWorkPerVertex = 100;

bool is_listed(const SplitGraph& graph) { return graph.vertices().size() <= kMostListedVertices; }

Split split_of(const SplitGraph::Vertex& vertex) { return {Word(vertex.left), Word(vertex.right)}; }

std::vector<int> vertices_of(const Clique& clique, const Neighbourhood& around, const SplitGraph& graph) {
  std::vector<int> vertices;
  for (const int member : clique.members) {
    std::ranges::copy(graph.twins(around.groups[member]), std::back_inserter(vertices));
  }
  std::ranges::sort(vertices);
  return vertices;
}

GraphEvent graph_event(const Quotient& quotient, const SplitGraph& graph) {
  GraphEvent event{.variable = quotient.variable,
                   .prefix = Word(quotient.prefix),
                   .language = excerpt(quotient.words),
                   .vertex_count = static_cast<int>(graph.vertices().size())};
  int ordered_pairs = 0;
  for (int group = 0; group < graph.group_count(); ++group) {
    for (const int other : graph.neighbours(group)) {
      ordered_pairs += static_cast<int>(graph.twins(group).size() * graph.twins(other).size());
      if (!is_listed(graph)) continue;
      for (const int from : graph.twins(group)) {
        for (const int to : graph.twins(other)) {
          if (from < to) event.edges.push_back({from, to});
        }
      }
    }
  }
  event.edge_count = (ordered_pairs - event.vertex_count) / 2;
  if (is_listed(graph))
    std::ranges::transform(graph.vertices(), std::back_inserter(event.vertices), split_of);
  return event;
}

Round round_of(const Iteration& iteration, const Neighbourhood& around, const SplitGraph& graph) {
  Round round{.best_size = iteration.best.size};
  if (!is_listed(graph)) return round;
  round.best = vertices_of(iteration.best, around, graph);
  round.pheromone.resize(graph.vertices().size());
  for (std::size_t member = 0; member < around.groups.size(); ++member) {
    for (const int vertex : graph.twins(around.groups[member])) {
      round.pheromone[vertex] = static_cast<double>(iteration.pheromone[member]);
    }
  }
  return round;
}

void sort_without_repeats(Language& words) {
  sort_stably(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
}

}  // namespace

Task<std::vector<Product>> cover(const Quotient& quotient, Journal& journal, Runtime& runtime) {
  const SplitGraph graph(quotient.words);
  runtime.spend(kWorkPerVertex * std::ssize(graph.vertices()));

  std::vector<Product> products;
  std::vector<bool> covered(quotient.words.size());
  // In a random order, the first uncovered vertex is each time a uniform draw from those left.
  std::vector<int> seeds(graph.vertices().size());
  std::iota(seeds.begin(), seeds.end(), 0);
  runtime.random.shuffle(seeds);
  for (int uncovered = static_cast<int>(covered.size()); const int seed : seeds) {
    if (covered[graph.vertices()[seed].word]) continue;
    std::vector<int> neighbours = graph.neighbours(graph.vertices()[seed].group);
    if (neighbours.size() > kMostNeighbours) co_return {};
    // Not sooner, because counting the edges of a graph past the limit would hold up its refusal.
    if (products.empty() && journal.admits(&LeftOut::construction)) {
      journal.trace.events.emplace_back(graph_event(quotient, graph));
    }
    const Neighbourhood around = graph.subgraph(std::move(neighbours));
    const Foraging foraging = co_await find_clique(around, runtime);
    const std::vector<int> clique = vertices_of(foraging.clique, around, graph);
    Product& product = products.emplace_back();
    Language newly_covered;
    // A maximal clique has a vertex for every word of its product.
    for (const int at : clique) {
      const SplitGraph::Vertex& vertex = graph.vertices()[at];
      product.left.push_back(vertex.left);
      product.right.push_back(vertex.right);
      if (!covered[vertex.word]) newly_covered.push_back(quotient.words[vertex.word]);
      covered[vertex.word] = true;
    }
    sort_without_repeats(product.left);
    sort_without_repeats(product.right);
    uncovered -= static_cast<int>(newly_covered.size());
    runtime.spend(kWorkPerVertex * std::ssize(clique));

    if (!journal.admits(&LeftOut::construction)) continue;
    CliqueEvent event{.seed = split_of(graph.vertices()[seed]),
                      .seed_vertex = seed,
                      .ants = foraging.ants,
                      .vertices = is_listed(graph) ? clique : std::vector<int>(),
                      .left = excerpt(product.left),
                      .right = excerpt(product.right),
                      .newly_covered = excerpt(newly_covered),
                      .still_uncovered = uncovered};
    for (const Iteration& iteration : foraging.iterations)
      event.rounds.push_back(round_of(iteration, around, graph));
    journal.trace.events.emplace_back(std::move(event));
  }
  co_return products;
}

}  // namespace covergram::ants
