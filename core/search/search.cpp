#include "search/search.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>

#include "grammar/lengths.hpp"
#include "grammar/order.hpp"
#include "grammar/simplify.hpp"
#include "language/check.hpp"
#include "search/grow.hpp"
#include "search/probes.hpp"
#include "search/shrink.hpp"
#include "search/tune.hpp"
#include "search/workset.hpp"

namespace covergram {

Task<Findings> search(const Sample& sample, SearchOptions options, Context& context, OnImprovement improved) {
  const Taste taste(sample, options.form, options.lead);
  Sample workset = first_workset(sample);
  const Words probes = near_misses(sample, context.random);
  Findings findings;
  int best = kNever;
  const Work began = context.spent();
  Work found = 0;
  std::vector<Draft> seeds{Draft()};
  for (const Grammar& hint : options.hints)
    if (auto d = Draft::of(hint)) seeds.push_back(*d);
  int limit = Draft::kMaxSize;
  for (bool again = true; std::exchange(again, false);) {
    auto judge = std::make_unique<Judge>(workset, probes, 0, context);
    Frontier frontier(*judge, taste, context);
    frontier.limit(limit);
    for (const Draft& seed : std::exchange(seeds, {})) frontier.offer(seed);
    while (!again &&
           context.spent() - began <
               std::min<Work>(options.budget, best == kNever ? options.budget : tune(16, 1e7) + 20 * found)) {
      auto complete = frontier.take_complete();
      std::ranges::stable_sort(complete, {}, &Candidate::rank);
      for (const Candidate& candidate : complete) {
        const int generality = kUnit * candidate.verdict.probes * tune(17, 0.25);
        if (candidate.rank * kUnit + generality >= best) continue;
        Grammar grammar = in_reading_order(simplify(candidate.draft.grammar()));
        const int cost = taste.cost(grammar) + generality;
        if (cost >= best) continue;
        if (const auto difference = co_await check(grammar, sample, context)) {
          if (!take_in(workset, sample, difference->word)) continue;
          for (const auto& c : complete) seeds.push_back(c.draft);
          if (T[63]) printf("  deepen %d\n", workset.depth);
          again = true;
          break;
        }
        best = cost;
        found = context.spent() - began;
        seeds.push_back(candidate.draft);
        limit = std::min<int>(Draft::kMaxSize, best / kUnit + tune(18, 4));
        frontier.limit(limit);
        findings.grammar = grammar;
        improved(grammar);
      }
      if (again) break;
      const auto next = frontier.next();
      if (!next) break;
      ++C[6];
      if (seeds.size() < 2000) seeds.push_back(next->draft);
      grow(next->draft, *judge, frontier, context);
      shrink(next->draft, frontier, judge->is_complete(next->verdict));
      co_await context.checkpoint();
    }
  }
  if (best == kNever) {
    for (const Word& word : sample.accepted) findings.grammar.rules.push_back({kStart, body_of(word)});
    improved(findings.grammar);
  }
  co_return findings;
}

}  // namespace covergram
