#include "ants/reduce.hpp"

#include <algorithm>

#include "ants/merger.hpp"
#include "language/check.hpp"

namespace covergram::ants {
namespace {

std::vector<Rule> listed_rules(const Merger& merger) {
  return merger.rule_count() <= kMostListedRules ? merger.grammar().rules : std::vector<Rule>();
}

// What the merge on trial gets wrong.
Task<std::optional<Word>> find_intruder(const Merger& merger, const Sample& sample, Runtime& runtime) {
  const Grammar merged = merger.grammar();
  runtime.spend(100 * std::ssize(merged.rules));
  const std::optional<Difference> difference = co_await check(merged, sample, runtime);
  co_return difference ? std::optional(difference->word) : std::nullopt;
}

}  // namespace

Task<Grammar> reduce(const Grammar& grammar, const Sample& sample, Journal& journal, Runtime& runtime) {
  const int variables = variable_count(grammar);
  Merger merger(grammar, sample, runtime);
  co_await merger.saturate();
  merger.keep();
  if (journal.is_tracing()) {
    journal.trace.events.emplace_back(GrammarEvent{merger.rule_count(), variables, listed_rules(merger)});
  }
  // The merger sees no further than the depth.
  Sample beyond{.rejected = sample.rejected};
  std::erase_if(beyond.rejected, [&](const Word& word) { return length(word) <= sample.depth; });

  std::vector<bool> is_merged(variables);
  for (Variable into = 0; into < variables; ++into) {
    journal.fraction = static_cast<double>(into) / variables;
    for (Variable from = into + 1; from < variables && !is_merged[into]; ++from) {
      if (is_merged[from]) continue;
      is_merged[from] = merger.begin(into, from) && co_await merger.saturate() &&
                        (beyond.rejected.empty() || !co_await find_intruder(merger, beyond, runtime));
      if (is_merged[from]) merger.keep();
      if (is_merged[from]
              ? journal.admits(&LeftOut::kept_merges)
              : journal.admits(&LeftOut::refused_merges, 1 + merger.rule_count() / kMostListedRules)) {
        MergeEvent event{.into = into, .from = from, .rule_count = merger.rule_count()};
        if (is_merged[from]) {
          event.rules = listed_rules(merger);
        } else {
          event.intruder = co_await find_intruder(merger, sample, runtime);
        }
        journal.trace.events.emplace_back(std::move(event));
      }
      merger.undo();
      runtime.spend(4);
      co_await runtime.checkpoint();
    }
  }
  co_return merger.grammar();
}

}  // namespace covergram::ants
