#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "search/free_form.hpp"
#include "search/hunt/portfolio.hpp"
#include "search/normal_form.hpp"
#include "search/omission.hpp"
#include "search/rivals.hpp"

namespace covergram {
namespace {

// Grammars that cost this much more than the best still count as its rivals.
constexpr int kRivalMargin = 2 * kUnit;

}  // namespace

Task<Findings> search(const Sample& sample, SearchOptions options, Context& context, OnImprovement improved) {
  const Work for_omissions = options.look_for_omissions && sample.depth != kNoDepth ? options.budget / 6 : 0;
  const Work deadline = context.spent() + options.budget - for_omissions;
  const Taste taste(sample, options.form, options.lead);
  Podium podium(kRivalMargin, [&](const Contender& best) { improved(best.grammar); });

  std::optional<Grammar> plain;
  if (taste.is_normal_form()) {
    plain = co_await search_normal_form(sample, options, deadline, podium, context);
  } else {
    co_await search_free_form(sample, taste, options.hints, deadline, podium, context);
  }
  co_await prefer_general(podium, sample, taste, context);
  Findings findings{.grammar = podium.best().grammar,
                    .rivals = co_await find_rivals(podium, sample, context)};
  if (for_omissions == 0) co_return findings;

  // What a forgotten word costs shows best in a free form.
  const Grammar& cover = plain ? *plain : findings.grammar;
  const Work budget = std::min(for_omissions, patience(size(cover)));
  auto omission =
      co_await find_omission(sample, cover, plain ? Taste(sample, Form::plain, 1) : taste, budget, context);
  if (!omission) co_return findings;
  if (auto formed = taste.present(std::move(omission->grammar), context)) {
    findings.omission = {std::move(omission->words), std::move(*formed), omission->likely};
  }
  co_return findings;
}

}  // namespace covergram
