#include "search/free_form.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "grammar/order.hpp"
#include "language/check.hpp"
#include "language/words.hpp"
#include "search/advice/rivals.hpp"
#include "search/parameters.hpp"
#include "search/prepare/classes.hpp"
#include "search/prepare/compress.hpp"
#include "search/prepare/decompose.hpp"
#include "search/prepare/excerpts.hpp"
#include "search/strategy/patience.hpp"
#include "search/strategy/portfolio.hpp"

namespace covergram {
namespace {

Task<> enter_list(const Sample& sample, const Score& score, Incumbents& incumbents, Runtime& runtime) {
  Grammar list;
  for (const Word& word : sample.accepted) list.rules.push_back({kStart, body_of(word)});
  incumbents.enter({score.of_list(list), std::move(list)});
  co_await runtime.checkpoint();
}

std::vector<AutomatonShape> shapes_to_compress(const Sample& sample, const Score& score) {
  const bool empty_rules = score.costs().shortest_body() == 0;
  std::vector<AutomatonShape> shapes;
  if (param::use_compression) shapes.push_back({});
  if (param::use_compression && empty_rules) shapes.push_back({.empty_rules = true});
  const bool is_cover = sample.rejected.empty() && !score.data_cost().matters();
  if (param::use_cover_automaton && is_cover &&
      symbol_count(sample.accepted) <= param::largest_for_cover_automaton)
    shapes.push_back({.stride = 1, .depth = sample.depth, .empty_rules = empty_rules});
  return shapes;
}

Task<> search_directly(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                       Work deadline, Incumbents& incumbents, Runtime& runtime) {
  if (incumbents.empty()) co_await enter_list(sample, score, incumbents, runtime);
  Portfolio portfolio(sample, score, incumbents, runtime);
  for (const Grammar& hint : hints) portfolio.hint(hint);
  // The best of a simpler sample, or of an earlier search.
  if (incumbents.improvements() > 1) portfolio.shrink(incumbents.best().grammar);
  const bool has_settled = co_await portfolio.run(std::min(deadline, runtime.spent() + param::opening_work));
  if (has_settled && !score.data_cost().matters()) co_return;

  for (Work last_try = 0; const AutomatonShape& shape : shapes_to_compress(sample, score)) {
    for (const Reading reading : {Reading::forward, Reading::backward}) {
      const Work began = runtime.spent();
      if (last_try > 0 && began + last_try > deadline) break;
      if (reading == Reading::backward && !param::use_backward_compression) break;
      Grammar grammar = co_await compress(sample.accepted, shape, reading, deadline, runtime);
      last_try = runtime.spent() - began;
      portfolio.shrink(grammar);
      const Scored scored = score.of_list(grammar);
      if (scored.cost < incumbents.best().cost)
        incumbents.enter({scored, in_reading_order(std::move(grammar))});
      co_await runtime.checkpoint();
    }
  }
  co_await portfolio.run(deadline);
  if (score.data_cost().matters()) co_await portfolio.visit_incumbents();
}

Task<> enter_if_right(Grammar grammar, const Sample& sample, const Score& score, Incumbents& incumbents,
                      Runtime& runtime) {
  const Scored scored = co_await score.of(grammar, runtime);
  if (incumbents.has_place_for(scored.cost) && !co_await check(grammar, sample, runtime))
    incumbents.enter({scored, std::move(grammar)});
}

// Searches a simpler sample, and enters those of its best grammars that agree with the real one.
Task<> search_simpler(const Tokenised& simpler, const Sample& sample, const Score& score, Work deadline,
                      Incumbents& incumbents, Runtime& runtime) {
  Incumbents own(incumbents.margin(), nullptr);
  const auto enter = [&](const Incumbent& found) {
    return enter_if_right(simpler.tokens.expanded(found.grammar), sample, score, incumbents, runtime);
  };
  const Score own_score = score.of_other(simpler);
  const std::vector<Grammar> no_hints;
  // Its best so far does not wait for the end. The first is only the list.
  Task<> searching = search_directly(simpler.sample, own_score, no_hints, deadline, own, runtime);
  for (int entered = 1; !searching.step(); co_await Pause{}) {
    if (own_score.data_cost().matters() && std::exchange(entered, own.improvements()) < own.improvements())
      co_await enter(own.best());
  }
  if (param::use_general_ties) co_await prefer_general(own, simpler.sample, runtime);
  for (const Incumbent& found : own.all() | std::views::take(param::simpler_results)) co_await enter(found);
}

Task<> search_simpler_samples(const Sample& sample, const Score& score, Work deadline, Incumbents& incumbents,
                              Runtime& runtime) {
  const int symbols = symbol_count(sample.accepted);
  if (param::use_decomposition && has_examples(sample) && symbols >= param::least_symbols_to_decompose &&
      symbols <= param::most_symbols_to_decompose) {
    for (Grammar& grammar : co_await decomposed(sample, runtime))
      co_await enter_if_right(std::move(grammar), sample, score, incumbents, runtime);
  }
  std::vector<Tokenised> simpler;
  if (param::use_excerpts && length(sample.accepted.front()) > param::longest_excerpt)
    simpler = excerpts_of(sample);
  // Only a search on few examples can estimate how much its drafts generate.
  if (param::use_shortest_part && sample.depth == kNoDepth &&
      std::ssize(sample.accepted) > param::first_accepted_words)
    simpler.push_back(shortest_part(sample));
  if (param::use_classes &&
      (!has_examples(sample) || score.data_cost().alphabet_size() >= param::least_symbols_to_cluster)) {
    if (auto narrowed = co_await by_classes(sample, runtime)) simpler.push_back(std::move(*narrowed));
  }
  const Work share = runtime.share(param::simpler_share, deadline);
  for (const Tokenised& own : simpler)
    co_await search_simpler(own, sample, score, runtime.spent() + (share / std::ssize(simpler)), incumbents,
                            runtime);
}

enum class Completeness { unlikely, possible, sure };

// What a grammar of the words says of the idea that they are all, up to the sample's depth. A few unlisted
// words are slips, and very many make the others mere examples. In between, the gaps may be part of the
// pattern.
Task<Completeness> completeness(const Grammar& grammar, const Sample& sample, Runtime& runtime) {
  const auto listed = static_cast<int>(sample.accepted.size());
  if (listed < param::least_words_if_complete) co_return Completeness::unlikely;
  const Listing listing = co_await list_words(grammar, {.depth = sample.depth, .limit = 2 * listed}, runtime);
  const auto gaps = listing.exhausted ? listed : std::ssize(listing.words) - listed;
  if (gaps == 0)
    co_return has_foreseen(grammar, sample, runtime) ? Completeness::sure : Completeness::possible;
  co_return gaps > Slice::kMaxTolerance&& gaps < listed ? Completeness::possible : Completeness::unlikely;
}

}  // namespace

Task<> search_free_form(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                        Work deadline, Incumbents& incumbents, Runtime& runtime) {
  co_await enter_list(sample, score, incumbents, runtime);
  if (sample.accepted.empty()) co_return;
  if (!param::use_cover_trial || sample.depth != kNoDepth) {
    co_await search_simpler_samples(sample, score, deadline, incumbents, runtime);
    co_return co_await search_directly(sample, score, hints, deadline, incumbents, runtime);
  }

  // The list may well be complete, and a search that assumes so is far quicker.
  Tokenised complete{Tokens(sample), sample};
  complete.sample.depth = length(sample.accepted.back());
  const Work trial = std::min(runtime.share(param::complete_trial_share, deadline),
                              param::complete_trial_per_word * std::ssize(sample.accepted));
  co_await search_simpler(complete, sample, score, runtime.spent() + trial, incumbents, runtime);
  const auto judge = [&] { return completeness(incumbents.best().grammar, complete.sample, runtime); };
  if (co_await judge() != Completeness::sure) {
    co_await search_simpler_samples(sample, score, deadline, incumbents, runtime);
    // Someone who gives wrong words has not listed all the right ones.
    if (sample.rejected.empty() && co_await judge() == Completeness::possible)
      co_await search_simpler(complete, sample, score, deadline, incumbents, runtime);
  }
  if (co_await judge() == Completeness::sure)
    deadline = std::min(deadline, runtime.spent() + param::work_beyond_cover);
  co_await search_directly(sample, score, hints, deadline, incumbents, runtime);
}

}  // namespace covergram
