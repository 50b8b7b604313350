#include "language/trees.hpp"

namespace covergram {

Task<Parse> parse(const Grammar& grammar, WordView word, int most_trees, Context& context) {
  Parser parser(grammar);
  if (co_await parser.read(word, context)) {
    const auto rules = rules_by_head(grammar);
    co_return {.found = co_await Forest(grammar, rules, parser, word, context).trees(most_trees)};
  }
  Failure failure{.at = parser.viable_length()};
  const Word prefix(word.substr(0, failure.at));
  failure.complete = co_await parser.read(prefix, context);
  for (const Terminal terminal : terminals(grammar)) {
    co_await parser.read(prefix + terminal, context);
    if (parser.viable_length() > failure.at) failure.expected += terminal;
  }
  co_return {.failure = failure};
}

}  // namespace covergram
