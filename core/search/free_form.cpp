#include "search/free_form.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "grammar/order.hpp"
#include "language/check.hpp"
#include "search/parameters.hpp"
#include "search/prepare/classes.hpp"
#include "search/prepare/compress.hpp"
#include "search/prepare/decompose.hpp"
#include "search/prepare/excerpts.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

Task<> enter_list(const Sample& sample, const Score& score, Incumbents& incumbents, Runtime& runtime) {
  Grammar list;
  for (const Word& word : sample.accepted) list.rules.push_back({kStart, body_of(word)});
  incumbents.enter({score.of_list(list), std::move(list)});
  co_await runtime.checkpoint();
}

std::vector<AutomatonShape> shapes_to_compress(const Sample& sample, const Score& score) {
  const bool empty_rules = score.costs().shortest_body() == 0;
  std::vector<AutomatonShape> shapes;
  if (param::use_compression) shapes.push_back({});
  if (param::use_compression && empty_rules) shapes.push_back({.empty_rules = true});
  const bool is_cover = sample.rejected.empty() && !score.data_cost().matters();
  if (param::use_cover_automaton && is_cover &&
      symbol_count(sample.accepted) <= param::largest_for_cover_automaton)
    shapes.push_back({.stride = 1, .depth = sample.depth, .empty_rules = empty_rules});
  return shapes;
}

Task<> search_directly(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                       Work deadline, Incumbents& incumbents, Runtime& runtime) {
  if (incumbents.empty()) co_await enter_list(sample, score, incumbents, runtime);
  Portfolio portfolio(sample, score, incumbents, runtime);
  for (const Grammar& hint : hints) portfolio.hint(hint);
  // The best of a simpler sample, or of an earlier search.
  if (incumbents.improvements() > 1) portfolio.shrink(incumbents.best().grammar);
  co_await portfolio.run(std::min(deadline, runtime.spent() + param::opening_work));

  for (Work last_try = 0; const AutomatonShape& shape : shapes_to_compress(sample, score)) {
    for (const Reading reading : {Reading::forward, Reading::backward}) {
      const Work began = runtime.spent();
      if (last_try > 0 && began + last_try > deadline) break;
      if (reading == Reading::backward && !param::use_backward_compression) break;
      Grammar grammar = co_await compress(sample.accepted, shape, reading, deadline, runtime);
      last_try = runtime.spent() - began;
      portfolio.shrink(grammar);
      const Scored scored = score.of_list(grammar);
      if (scored.cost < incumbents.best().cost)
        incumbents.enter({scored, in_reading_order(std::move(grammar))});
      co_await runtime.checkpoint();
    }
  }
  co_await portfolio.run(deadline);
  if (score.data_cost().matters()) co_await portfolio.visit_incumbents();
}

Task<> enter_if_right(Grammar grammar, const Sample& sample, const Score& score, Incumbents& incumbents,
                      Runtime& runtime) {
  const Scored scored = co_await score.of(grammar, runtime);
  if (incumbents.has_place_for(scored.cost) && !co_await check(grammar, sample, runtime))
    incumbents.enter({scored, std::move(grammar)});
}

// Searches a simpler sample, and enters those of its best grammars that agree with the real one.
Task<> search_simpler(const Tokenised& simpler, const Sample& sample, const Score& score, Work deadline,
                      Incumbents& incumbents, Runtime& runtime) {
  Incumbents own(incumbents.margin(), nullptr);
  co_await search_directly(simpler.sample, score.of_other(simpler), {}, deadline, own, runtime);
  for (const Incumbent& incumbent : own.all() | std::views::take(param::simpler_results)) {
    co_await enter_if_right(simpler.tokens.expanded(incumbent.grammar), sample, score, incumbents, runtime);
  }
}

}  // namespace

Task<> search_free_form(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                        Work deadline, Incumbents& incumbents, Runtime& runtime) {
  co_await enter_list(sample, score, incumbents, runtime);
  if (sample.accepted.empty()) co_return;
  const int symbols = symbol_count(sample.accepted);
  if (param::use_decomposition && has_examples(sample) && symbols >= param::least_symbols_to_decompose &&
      symbols <= param::most_symbols_to_decompose) {
    for (Grammar& grammar : co_await decomposed(sample, runtime))
      co_await enter_if_right(std::move(grammar), sample, score, incumbents, runtime);
  }
  std::vector<Tokenised> simpler;
  if (param::use_excerpts && length(sample.accepted.front()) > param::longest_excerpt)
    simpler = excerpts_of(sample);
  if (param::use_classes &&
      (!has_examples(sample) || score.data_cost().alphabet_size() >= param::least_symbols_to_cluster)) {
    if (auto narrowed = co_await by_classes(sample, runtime)) simpler.push_back(std::move(*narrowed));
  }
  const Work share = runtime.share(param::simpler_share, deadline);
  for (const Tokenised& own : simpler)
    co_await search_simpler(own, sample, score, runtime.spent() + (share / std::ssize(simpler)), incumbents,
                            runtime);
  // A long list of short words, with few wrong ones, may well be complete. A search that assumes so is far
  // quicker.
  const int longest = length(sample.accepted.back());
  const auto surplus = static_cast<double>(std::ssize(sample.accepted) - std::ssize(sample.rejected));
  if (param::use_assumed_depths && has_examples(sample) &&
      surplus > param::words_per_length_if_complete * longest) {
    Tokenised complete{Tokens(sample), sample};
    complete.sample.depth = longest;
    co_await search_simpler(complete, sample, score,
                            runtime.spent() + runtime.share(param::complete_trial_share, deadline),
                            incumbents, runtime);
  }
  co_await search_directly(sample, score, hints, deadline, incumbents, runtime);
}

}  // namespace covergram
