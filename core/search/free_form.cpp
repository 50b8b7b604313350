#include "search/free_form.hpp"

#include <algorithm>
#include <utility>

#include "grammar/order.hpp"
#include "search/parameters.hpp"
#include "search/prepare/compress.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

Grammar word_list(const Words& words) {
  Grammar list;
  for (const Word& word : words) list.rules.push_back({kStart, body_of(word)});
  return list;
}

std::vector<AutomatonShape> shapes_to_compress(const Sample& sample, const Score& score, int list_size) {
  const bool empty_rules = score.costs().shortest_body() == 0;
  std::vector<AutomatonShape> shapes;
  if (param::use_compression) shapes.push_back({});
  if (param::use_compression && empty_rules) shapes.push_back({.empty_rules = true});
  const bool is_cover = sample.rejected.empty() && !score.data_cost().matters();
  if (param::use_cover_automaton && is_cover && list_size <= param::largest_for_cover_automaton)
    shapes.push_back({.stride = 1, .depth = sample.depth, .empty_rules = empty_rules});
  return shapes;
}

}  // namespace

Task<> search_free_form(const Sample& sample, const Score& score, const std::vector<Grammar>& hints, Work deadline,
                        Incumbents& incumbents, Runtime& runtime) {
  Grammar list = word_list(sample.accepted);
  const int list_size = size(list);
  incumbents.enter({score.of_list(list), std::move(list)});
  co_await runtime.checkpoint();

  Portfolio portfolio(sample, score, incumbents, runtime);
  for (const Grammar& hint : hints) portfolio.hint(hint);
  co_await portfolio.run(std::min(deadline, runtime.spent() + param::opening_work));

  for (Work last_try = 0; const AutomatonShape& shape : shapes_to_compress(sample, score, list_size)) {
    for (const Reading reading : {Reading::forward, Reading::backward}) {
      const Work began = runtime.spent();
      if (last_try > 0 && began + last_try > deadline) break;
      if (reading == Reading::backward && !param::use_backward_compression) break;
      Grammar grammar = co_await compress(sample.accepted, shape, reading, deadline, runtime);
      last_try = runtime.spent() - began;
      portfolio.shrink(grammar);
      const Scored scored = score.of_list(grammar);
      if (scored.cost < incumbents.best().cost) incumbents.enter({scored, in_reading_order(std::move(grammar))});
      co_await runtime.checkpoint();
    }
  }
  co_await portfolio.run(deadline);
  if (score.data_cost().matters()) co_await portfolio.visit_incumbents();
}

}  // namespace covergram
