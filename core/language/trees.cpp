#include "language/trees.hpp"

namespace covergram {

Task<Parse> parse(const Grammar& grammar, WordView word, int most_trees, Runtime& runtime) {
  Parser parser(grammar);
  if (co_await parser.read(word, runtime)) {
    const auto rules = rules_by_head(grammar);
    co_return {.found = co_await Forest(grammar, rules, parser, word, runtime).trees(most_trees)};
  }
  Failure failure{.at = parser.viable_length()};
  const Word prefix(word.substr(0, failure.at));
  failure.complete = co_await parser.read(prefix, runtime);
  for (const Terminal terminal : terminals(grammar)) {
    co_await parser.read(prefix + terminal, runtime);
    if (parser.viable_length() > failure.at) failure.expected += terminal;
  }
  co_return {.failure = failure};
}

Task<std::vector<Tree>> quick_trees(const Grammar& grammar, WordView word, int most_trees, Runtime& runtime) {
  constexpr Work kMoment = 50'000'000;
  const Work deadline = runtime.spent() + kMoment;
  Task<Parse> parsing = parse(grammar, word, most_trees, runtime);
  for (; !parsing.step(); co_await Pause{}) {
    if (runtime.spent() >= deadline) co_return {};
  }
  co_return parsing.finish().found.trees;
}

}  // namespace covergram
