#include "ants/ants.hpp"

#include <algorithm>

#include "ants/cover.hpp"
#include "ants/reduce.hpp"
#include "ants/rules.hpp"
#include "grammar/order.hpp"
#include "grammar/simplify.hpp"

namespace covergram::ants {
namespace {

// RULES covers only quotients, but the graph of the sample itself is the one that explains the method,
// as in the paper's Figure 1. It draws on a copy of the run's random numbers.
void trace_whole_sample(const Words& words, Journal& journal, Runtime aside) {
  Quotient whole;
  int splits = 0;
  for (const Word& word : words) {
    if (length(word) > 1) whole.words.emplace_back(word);
    splits += length(word) - 1;
  }
  if (splits > 0 && splits <= kMostListedVertices) cover(whole, journal, aside).finish();
}

Grammar with_empty_word(Grammar grammar) {
  grammar = shifted(std::move(grammar));
  grammar.rules.insert(grammar.rules.begin(), {{kStart, {}}, {kStart, {symbol_of(kStart + 1)}}});
  return grammar;
}

}  // namespace

Task<std::expected<Grammar, Limit>> synthesize(Sample sample, int lead, Journal& journal, Runtime& runtime) {
  std::size_t symbols = 0;
  for (const Word& word : sample.accepted) symbols += word.size();
  if (symbols > kMostSymbols) co_return std::unexpected(Limit::symbols);
  const bool has_empty_word = std::erase(sample.accepted, Word()) > 0;
  Grammar grammar;
  if (!sample.accepted.empty()) {
    if (journal.is_tracing()) trace_whole_sample(sample.accepted, journal, runtime);
    const std::optional<Grammar> exact = co_await build_rules(sample.accepted, lead, journal, runtime);
    if (!exact) co_return std::unexpected(Limit::neighbours);
    grammar = co_await reduce(*exact, sample, journal, runtime);
  }
  co_return in_reading_order(trim(has_empty_word ? with_empty_word(std::move(grammar)) : std::move(grammar)));
}

}  // namespace covergram::ants
