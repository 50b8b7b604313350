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

namespace covergram {
namespace {

// A plain grammar that is somewhat larger may be smaller in the form.
constexpr int kPlainMargin = 4 * kUnit;
constexpr int kMostAddedWords = 1000;

// The sample with the plain grammar's words of the next lengths. A normal form has so many more ways to
// save a rule that on the sample alone it would often save one by giving up the pattern.
Task<Sample> extended(Sample sample, const Grammar& plain, Runtime& runtime) {
  if (DataCost(sample).matters() || size(plain) > Draft::kMaxSize) co_return sample;
  const WordRange next{
      .from = sample.depth + 1, .depth = sample.depth + 2 + (sample.depth / 3), .limit = kMostAddedWords};
  const Listing more = co_await list_words(plain, next, runtime);
  if (more.exhausted) co_return sample;
  sample.depth = std::ssize(more.words) < next.limit ? next.depth : length(more.words.back()) - 1;
  const auto is_within = [&](const Word& word) { return length(word) <= sample.depth; };
  std::ranges::copy_if(more.words, std::back_inserter(sample.accepted), is_within);
  std::erase_if(sample.rejected, is_within);
  co_return sample;
}

}  // namespace

Task<Grammar> search_normal_form(const Sample& sample, const SearchOptions& options, Work deadline,
                                 Incumbents& incumbents, Runtime& runtime) {
  const CostModel costs(sample, options.form, options.lead);
  const CostModel plain(sample, Form::plain, 1);
  if (options.form == Form::greibach) {
    // Conversion to this form can give up, but the automaton is in it already.
    Grammar automaton = co_await automaton_grammar(sample.accepted, {.stride = options.lead}, runtime);
    const int cost = costs.cost(automaton) + DataCost(sample).least_cost();
    incumbents.enter({in_reading_order(std::move(automaton)), cost});
  }
  const auto convert = [&](const Incumbent& incumbent) {
    if (auto formed = costs.present(incumbent.grammar, runtime)) {
      const int cost = incumbent.cost - plain.cost(incumbent.grammar) + costs.cost(*formed);
      incumbents.enter({std::move(*formed), cost});
    }
  };
  Incumbents plain_incumbents(kPlainMargin, convert);
  co_await search_free_form(sample, plain, options.hints, (runtime.spent() + deadline) / 2, plain_incumbents,
                            runtime);

  const Sample longer = co_await extended(sample, plain_incumbents.best().grammar, runtime);
  Portfolio portfolio(longer, costs, incumbents, runtime);
  for (const Incumbents* source : {&plain_incumbents, &incumbents}) {
    for (const Incumbent& incumbent : source->all()) {
      if (size(incumbent.grammar) > Draft::kMaxSize) continue;
      if (const auto proper = to_proper(incumbent.grammar)) portfolio.polish(*proper);
    }
  }
  co_await portfolio.run(deadline);
  co_return plain_incumbents.best().grammar;
}

}  // namespace covergram
