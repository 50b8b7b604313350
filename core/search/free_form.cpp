#include "search/free_form.hpp"

#include <algorithm>
#include <utility>

#include "grammar/order.hpp"
#include "search/prepare/compress.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

constexpr Work kOpening = 1'500'000;
// A cover automaton has a state for each symbol read, not each run, so it is for samples up to this size.
constexpr int kLargestToCover = 300'000;

Grammar word_list(const Words& words) {
  Grammar list;
  for (const Word& word : words) list.rules.push_back({kStart, body_of(word)});
  return list;
}

}  // namespace

Task<> search_free_form(const Sample& sample, const CostModel& costs, const std::vector<Grammar>& hints,
                        Work deadline, Incumbents& incumbents, Runtime& runtime) {
  const DataCost data_cost(sample);
  Grammar list = word_list(sample.accepted);
  const int list_size = size(list);
  const int list_cost = costs.cost(list) + data_cost.least_cost();
  incumbents.enter({std::move(list), list_cost});
  co_await runtime.checkpoint();

  Portfolio portfolio(sample, costs, incumbents, runtime);
  for (const Grammar& hint : hints) portfolio.hint(hint);
  co_await portfolio.run(std::min(deadline, runtime.spent() + kOpening));

  const bool empty_rules = costs.shortest_body() == 0;
  std::vector<AutomatonShape> shapes{{}};
  if (empty_rules) shapes.push_back({.empty_rules = true});
  if (sample.rejected.empty() && !data_cost.matters() && list_size <= kLargestToCover) {
    shapes.push_back({.stride = 1, .depth = sample.depth, .empty_rules = empty_rules});
  }
  for (Work last_try = 0; const AutomatonShape& shape : shapes) {
    for (const Reading reading : {Reading::forward, Reading::backward}) {
      const Work began = runtime.spent();
      if (last_try > 0 && began + last_try > deadline) break;
      Grammar grammar = co_await compress(sample.accepted, shape, reading, deadline, runtime);
      last_try = runtime.spent() - began;
      portfolio.polish(grammar);
      const int cost = costs.cost(grammar) + data_cost.least_cost();
      if (cost < incumbents.best().cost) incumbents.enter({in_reading_order(std::move(grammar)), cost});
      co_await runtime.checkpoint();
    }
  }
  co_await portfolio.run(deadline);
}

}  // namespace covergram
