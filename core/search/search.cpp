#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "language/words.hpp"
#include "search/advice/rivals.hpp"
#include "search/advice/slips.hpp"
#include "search/free_form.hpp"
#include "search/normal_form.hpp"
#include "search/parameters.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

// Tells how the grammar's words compare with the accepted ones.
Task<> describe(Findings& findings, const Sample& sample, Runtime& runtime) {
  if (sample.accepted.empty()) co_return;
  const auto listed = static_cast<int>(sample.accepted.size());
  const int longest = length(sample.accepted.back());
  const WordRange range{.depth = (2 * longest) + size(findings.grammar), .limit = listed + 1};
  const Words own = (co_await list_words(findings.grammar, range, runtime)).words;
  findings.complete = std::ssize(own) == listed || length(own.back()) > longest;
  int list_size = listed;
  for (const Word& word : sample.accepted) list_size += length(word);
  findings.only_lists = std::ssize(own) == listed && size(findings.grammar) > param::listing_share * list_size;
}

// A slip that would not make the grammar smaller in its form is not worth a word.
void add_slips(Findings& findings, Slips slips, const Sample& sample, const CostModel& costs, Runtime& runtime) {
  auto formed = costs.present(std::move(slips.grammar), runtime);
  if (!formed || (!slips.doubtful && size(*formed) >= size(findings.grammar))) return;
  if (slips.doubtful) {
    findings.suspects.push_back({*slips.doubtful, *label(sample, *slips.doubtful), std::move(*formed), std::move(slips.forgotten)});
  } else {
    findings.omission = {std::move(slips.forgotten), std::move(*formed), slips.likely};
  }
}

}  // namespace

Task<Findings> search(const Sample& sample, SearchOptions options, Runtime& runtime, OnImprovement improved) {
  const auto for_slips = static_cast<Work>(options.look_for_omissions ? param::slips_share * static_cast<double>(options.budget) : 0);
  const Work deadline = runtime.spent() + options.budget - for_slips;
  const Score score(sample, options.form, options.lead);
  const bool has_examples = score.data_cost().matters();
  Incumbents incumbents(has_examples ? param::examples_margin : param::cover_margin,
                        [&](const Incumbent& best) { improved(best.grammar); });

  std::optional<Incumbent> plain;
  if (score.costs().is_normal_form()) {
    plain = co_await search_normal_form(sample, score, options, deadline, incumbents, runtime);
  } else {
    co_await search_free_form(sample, score, options.hints, deadline, incumbents, runtime);
  }
  if (param::use_general_ties) co_await prefer_general(incumbents, sample, runtime);
  Findings findings{.grammar = incumbents.best().grammar, .rivals = co_await find_rivals(incumbents, sample, runtime)};
  if (for_slips == 0) co_return findings;
  co_await describe(findings, sample, runtime);

  // What a slip costs shows best in a free form.
  const Incumbent& best = plain ? *plain : incumbents.best();
  const Work budget = std::min(for_slips, patience(best.legibility_cost / kUnit));
  auto slips = co_await find_slips(sample, best, plain ? Score(sample, Form::plain, 1) : score, budget, runtime);
  if (slips) add_slips(findings, std::move(*slips), sample, score.costs(), runtime);
  co_return findings;
}

}  // namespace covergram
