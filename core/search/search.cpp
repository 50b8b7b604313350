#include "search/search.hpp"

#include <algorithm>

#include "grammar/order.hpp"
#include "search/automaton.hpp"
#include "search/compress.hpp"
#include "search/hunt.hpp"
#include "search/omission.hpp"
#include "search/rivals.hpp"
#include "search/tune.hpp"

namespace covergram {

Work patience(const Grammar& best) {
  const Work size = std::min(covergram::size(best), 100);
  return tune(16, 5000) * size * size * size;
}

Task<Findings> search(const Sample& sample, SearchOptions options, Context& context, OnImprovement improved) {
  const Taste taste(sample, options.form, options.lead);
  const Work began = context.spent();
  Work found = began;
  Podium podium(2 * kUnit, [&](const Grammar& grammar) { found = context.spent(); improved(grammar); });
  Hunt hunt(sample, taste, 0, podium, context);
  for (const Grammar& hint : options.hints) hunt.seed(hint);
  while (context.spent() - began < 400000 && co_await hunt.advance()) {
  }
  const int least = Likelihood(sample).least_cost();
  co_await compress(sample.accepted, began + options.budget, context, [&](Grammar grammar) {
    hunt.seed(grammar);
    const int cost = taste.cost(grammar) + least;
    if (podium.has_place_for(cost)) podium.enter({in_reading_order(std::move(grammar)), cost});
  });
  const Work deadline = began + options.budget * 0.8;
  while (context.spent() < std::min(deadline, found + 3 * (found - began) + patience(podium.best().grammar)) && co_await hunt.advance()) {
  }
  Findings findings{.grammar = podium.best().grammar};
  findings.rivals = co_await find_rivals(podium, sample, context);
  if (options.look_for_omissions && sample.depth >= 0) findings.omission = co_await find_omission(sample, findings.grammar, taste, std::min(options.budget / 5, patience(findings.grammar)), context);
  co_return findings;
}

}  // namespace covergram
