#include "search/normal_form.hpp"

#include <algorithm>
#include <utility>

#include "grammar/forms.hpp"
#include "grammar/order.hpp"
#include "language/words.hpp"
#include "search/parameters.hpp"
#include "search/prepare/automaton.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

// The sample with the plain grammar's words of the next lengths. A normal form has so many more ways to
// save a rule that on the sample alone it would often save one by giving up the pattern.
Task<Sample> extended(Sample sample, const Grammar& plain, Runtime& runtime) {
  if (size(plain) > Draft::kMaxSize || sample.accepted.empty()) co_return sample;
  const int reach = std::max(sample.depth, length(sample.accepted.back()));
  const WordRange next{
      .from = sample.depth + 1, .depth = reach + 2 + (reach / 3), .limit = param::most_added_words};
  const Listing more = co_await list_words(plain, next, runtime);
  if (more.exhausted) co_return sample;
  sample.depth = std::ssize(more.words) < next.limit ? next.depth : length(more.words.back()) - 1;
  const auto is_within = [&](const Word& word) { return length(word) <= sample.depth; };
  std::ranges::copy_if(more.words, std::back_inserter(sample.accepted), is_within);
  put_in_order(sample.accepted);
  std::erase_if(sample.rejected, is_within);
  co_return sample;
}

}  // namespace

NormalFormSearch::NormalFormSearch(const Sample& sample, const SearchOptions& options,
                                   const OnImprovement& improved, Runtime& runtime)
    : sample_(sample),
      options_(options),
      runtime_(runtime),
      costs_(sample, options.form, options.lead),
      incumbents_(param::cover_margin, [&](const Incumbent& best) { improved(best.grammar); }) {}

void NormalFormSearch::enter(Grammar formed) {
  const int cost = costs_.cost(formed);
  incumbents_.enter({{cost, cost}, std::move(formed)});
}

Task<> NormalFormSearch::begin() {
  if (options_.form == Form::greibach)
    enter(
        in_reading_order(co_await automaton_grammar(sample_.accepted, {.stride = options_.lead}, runtime_)));
}

void NormalFormSearch::convert(const Grammar& plain) {
  auto formed = costs_.present(plain, runtime_);
  if (!formed) return;
  // Which language examples stand for is the plain search's to say, whatever it costs in the form.
  if (has_examples(sample_)) incumbents_.clear();
  enter(std::move(*formed));
}

Task<Grammar> NormalFormSearch::finish(const Incumbents& plain, Work deadline) {
  if (incumbents_.empty()) co_return Grammar();
  const Sample longer = co_await extended(sample_, plain.best().grammar, runtime_);
  if (has_examples(longer)) co_return incumbents_.best().grammar;
  const Score score(longer, options_.form, options_.lead);
  Portfolio portfolio(longer, score, incumbents_, runtime_);
  for (const Incumbents* source : {&plain, &std::as_const(incumbents_)}) {
    for (const Incumbent& incumbent : source->all()) {
      if (size(incumbent.grammar) > Draft::kMaxSize) continue;
      if (const auto proper = to_proper(incumbent.grammar)) portfolio.shrink(*proper);
    }
  }
  co_await portfolio.run(deadline);
  co_return incumbents_.best().grammar;
}

}  // namespace covergram
