#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "language/words.hpp"
#include "search/free_form.hpp"
#include "search/normal_form.hpp"
#include "search/omission.hpp"
#include "search/rivals.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

// Grammars that cost this much more than the best still count as its rivals.
constexpr int kRivalMargin = 2 * kUnit;

}  // namespace

Task<Findings> search(const Sample& sample, SearchOptions options, Runtime& runtime, OnImprovement improved) {
  const Work for_omissions = options.look_for_omissions && sample.depth != kNoDepth ? options.budget / 6 : 0;
  const Work deadline = runtime.spent() + options.budget - for_omissions;
  const CostModel costs(sample, options.form, options.lead);
  Incumbents incumbents(kRivalMargin, [&](const Incumbent& best) { improved(best.grammar); });

  std::optional<Grammar> plain;
  if (costs.is_normal_form()) {
    plain = co_await search_normal_form(sample, options, deadline, incumbents, runtime);
  } else {
    co_await search_free_form(sample, costs, options.hints, deadline, incumbents, runtime);
  }
  co_await prefer_general(incumbents, sample, costs, runtime);
  Findings findings{.grammar = incumbents.best().grammar,
                    .rivals = co_await find_rivals(incumbents, sample, runtime)};
  const int longest = length(sample.accepted.empty() ? Word() : sample.accepted.back());
  const auto listed = static_cast<int>(sample.accepted.size());
  const Words own =
      (co_await list_words(findings.grammar, {.depth = longest, .limit = listed + 1}, runtime)).words;
  findings.complete = own == sample.accepted;
  if (for_omissions == 0) co_return findings;

  // What a forgotten word costs shows best in a free form.
  const Grammar& cover = plain ? *plain : findings.grammar;
  const Work budget = std::min(for_omissions, patience(size(cover)));
  auto omission = co_await find_omission(sample, cover, plain ? CostModel(sample, Form::plain, 1) : costs,
                                         budget, runtime);
  if (!omission) co_return findings;
  if (auto formed = costs.present(std::move(omission->grammar), runtime)) {
    findings.omission = {std::move(omission->words), std::move(*formed), omission->likely};
  }
  co_return findings;
}

}  // namespace covergram
