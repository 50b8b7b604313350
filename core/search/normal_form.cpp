#include "search/normal_form.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "grammar/forms.hpp"
#include "grammar/order.hpp"
#include "language/words.hpp"
#include "search/free_form.hpp"
#include "search/prepare/automaton.hpp"
#include "search/strategy/portfolio.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// The sample with the plain grammar's words of the next lengths. A normal form has so many more ways to
// save a rule that on the sample alone it would often save one by giving up the pattern.
Task<Sample> extended(Sample sample, const Grammar& plain, Runtime& runtime) {
  if (DataCost(sample).matters() || size(plain) > Draft::kMaxSize) co_return sample;
  const WordRange next{
      .from = sample.depth + 1, .depth = sample.depth + 2 + (sample.depth / 3), .limit = param::most_added_words};
  const Listing more = co_await list_words(plain, next, runtime);
  if (more.exhausted) co_return sample;
  sample.depth = std::ssize(more.words) < next.limit ? next.depth : length(more.words.back()) - 1;
  const auto is_within = [&](const Word& word) { return length(word) <= sample.depth; };
  std::ranges::copy_if(more.words, std::back_inserter(sample.accepted), is_within);
  std::erase_if(sample.rejected, is_within);
  co_return sample;
}

}  // namespace

Task<Incumbent> search_normal_form(const Sample& sample, const Score& score, const SearchOptions& options, Work deadline,
                                 Incumbents& incumbents, Runtime& runtime) {
  const CostModel& costs = score.costs();
  const Score plain(sample, Form::plain, 1);
  if (options.form == Form::greibach) {
    // Conversion to this form can give up, but the automaton is in it already.
    Grammar automaton = co_await automaton_grammar(sample.accepted, {.stride = options.lead}, runtime);
    incumbents.enter({score.of_list(automaton), in_reading_order(std::move(automaton))});
  }
  const auto convert = [&](const Incumbent& incumbent) {
    if (auto formed = costs.present(incumbent.grammar, runtime)) {
      const int legibility = costs.cost(*formed);
      incumbents.enter({{incumbent.cost - incumbent.legibility_cost + legibility, legibility, incumbent.fingerprint}, std::move(*formed)});
    }
  };
  Incumbents plain_incumbents(param::plain_margin, convert);
  co_await search_free_form(sample, plain, options.hints, (runtime.spent() + deadline) / 2, plain_incumbents,
                            runtime);

  const Sample longer = co_await extended(sample, plain_incumbents.best().grammar, runtime);
  Portfolio portfolio(longer, score, incumbents, runtime);
  for (const Incumbents* source : {&plain_incumbents, &incumbents}) {
    for (const Incumbent& incumbent : source->all()) {
      if (size(incumbent.grammar) > Draft::kMaxSize) continue;
      if (const auto proper = to_proper(incumbent.grammar)) portfolio.shrink(*proper);
    }
  }
  co_await portfolio.run(deadline);
  co_return plain_incumbents.best();
}

}  // namespace covergram
