#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "language/parser.hpp"
#include "language/words.hpp"
#include "search/advice/rivals.hpp"
#include "search/advice/slips.hpp"
#include "search/advice/smallest.hpp"
#include "search/lexed.hpp"
#include "search/normal_form.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// Tells how the grammar's words compare with the accepted ones.
Task<> describe(Findings& findings, const Grammar& plain, const Sample& sample, Runtime& runtime) {
  const auto listed = static_cast<int>(sample.accepted.size());
  const int longest = length(sample.accepted.back());
  const WordRange range{.depth = (2 * longest) + std::min(size(plain), Draft::kMaxSize), .limit = listed + 1};
  const Words own = (co_await list_words(plain, range, runtime)).words;
  findings.complete = std::ssize(own) == listed || length(own.back()) > longest;
  const int list_size = listed + symbol_count(sample.accepted);
  findings.only_lists = std::ssize(own) == listed && size(plain) > param::listing_share * list_size;
}

// A slip that would not make the grammar smaller in its form is not worth a word.
void add_slips(Findings& findings, Slips slips, const Sample& sample, const CostModel& costs,
               Runtime& runtime) {
  auto formed = costs.present(std::move(slips.grammar), runtime);
  if (!formed || (!slips.doubtful && size(*formed) >= size(findings.grammar))) return;
  if (slips.doubtful) {
    findings.suspects.push_back(
        {*slips.doubtful, *label(sample, *slips.doubtful), std::move(*formed), std::move(slips.forgotten)});
  } else {
    findings.omission = {std::move(slips.forgotten), std::move(*formed), slips.likely};
  }
}

}  // namespace

Task<Findings> search(const Sample& sample, SearchOptions options, Runtime& runtime, OnImprovement improved) {
  const auto for_slips =
      static_cast<Work>(options.advise ? param::slips_share * static_cast<double>(options.budget) : 0);
  const Work deadline = runtime.spent() + options.budget - for_slips;
  std::optional<NormalFormSearch> in_form;
  if (options.form == Form::chomsky || options.form == Form::greibach)
    co_await in_form.emplace(sample, options, improved, runtime).begin();

  const Score score(sample, in_form ? Form::plain : options.form, 1);
  const int margin =
      has_examples(sample) ? param::examples_margin : (in_form ? param::plain_margin : param::cover_margin);
  const Work began = runtime.spent();
  Work to_find = 0;
  Incumbents incumbents(margin, [&](const Incumbent& best) {
    to_find = runtime.spent() - began;
    in_form ? in_form->convert(best.grammar) : improved(best.grammar);
  });
  co_await search_lexed(sample, score, options.hints, in_form ? (runtime.spent() + deadline) / 2 : deadline,
                        incumbents, runtime);
  // A grammar that a slip spoils is larger than the one that was meant, and took longer to find.
  const Work wanted = param::least_slips_work + (param::slips_factor * to_find);
  std::optional<Incumbent> challenger;
  if (options.advise)
    challenger = co_await find_challenger(incumbents.best().grammar, sample, score, runtime);
  if (param::use_general_ties) co_await prefer_general(incumbents, sample, runtime);

  Findings findings{.grammar = incumbents.best().grammar,
                    .rivals = co_await find_rivals(incumbents, std::move(challenger), sample, runtime)};
  if (in_form) {
    findings.grammar = co_await in_form->finish(incumbents, deadline);
    for (Rival& rival : findings.rivals)
      rival.grammar = in_form->costs().present(std::move(rival.grammar), runtime).value_or(Grammar());
    // The search in the form may have moved to another language.
    Parser parser(findings.grammar);
    std::erase_if(findings.rivals, [&](const Rival& rival) {
      return rival.grammar.rules.empty() || parser.accepts(rival.word, runtime) == rival.accepts;
    });
  }
  if (!options.advise || sample.accepted.empty()) co_return findings;

  co_await describe(findings, incumbents.best().grammar, sample, runtime);
  // A sample with both a depth and longer examples leaves more open than the proof would assume.
  if (findings.complete && !in_form && (sample.depth == kNoDepth || !has_examples(sample))) {
    const Sample whole{sample.accepted, {}, std::max(sample.depth, length(sample.accepted.back()))};
    const Work for_proof =
        std::clamp((runtime.spent() - began) / 4, param::least_proof_work, param::most_proof_work);
    findings.smallest =
        has_none_smaller(whole, size(findings.grammar), score.costs().shortest_body(), for_proof, runtime);
  }
  const Work budget = std::min({for_slips, param::most_slips_work, wanted});
  if (auto slips = co_await find_slips(sample, incumbents.best(), score, budget, runtime))
    add_slips(findings, std::move(*slips), sample, in_form ? in_form->costs() : score.costs(), runtime);
  co_return findings;
}

}  // namespace covergram
