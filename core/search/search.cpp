#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "grammar/forms.hpp"
#include "grammar/order.hpp"
#include "search/compress.hpp"
#include "search/omission.hpp"
#include "search/portfolio.hpp"
#include "search/rivals.hpp"
#include "search/tune.hpp"

namespace covergram {
namespace {

// Most searches end within this, before anything is spent on compression.
constexpr Work kOpening = 400'000;
// Grammars that cost this much more than the best still count as its rivals.
constexpr int kRivalMargin = 2 * kUnit;
// Beyond this many symbols, words hardly come from a small automaton with loops.
constexpr int kMostSymbolsToCover = 300'000;

Grammar word_list(const Words& words) {
  Grammar list;
  for (const Word& word : words) list.rules.push_back({kStart, body_of(word)});
  return list;
}

// Finds the best grammar in a form that puts no bounds on right sides.
Task<> search_freely(const Sample& sample, const Taste& taste, const SearchOptions& options, Work deadline,
                     Podium& podium, Context& context) {
  const int unavoidable = Likelihood(sample).least_cost();
  const Grammar list = word_list(sample.accepted);
  podium.enter({list, taste.cost(list) + unavoidable});
  co_await context.checkpoint();

  Portfolio portfolio(sample, taste, podium, context);
  for (const Grammar& hint : options.hints) portfolio.hint(hint);
  co_await portfolio.run(std::min(deadline, context.spent() + kOpening));

  std::vector<AutomatonShape> shapes{{}};
  if (taste.shortest_body() == 0) shapes.push_back({.empty_rules = true});
  const bool is_plain_cover = sample.rejected.empty() && unavoidable == 0;
  if (is_plain_cover && size(list) < kMostSymbolsToCover) {
    shapes.push_back({.stride = 1, .depth = sample.depth, .empty_rules = taste.shortest_body() == 0});
  }
  for (Work last_try = 0; const AutomatonShape& shape : shapes) {
    for (const Reading reading : {Reading::forward, Reading::backward}) {
      const Work began = context.spent();
      if (last_try > 0 && began + last_try > deadline) break;
      Grammar grammar = co_await compress(sample.accepted, shape, reading, deadline, context);
      last_try = context.spent() - began + 1;
      const int cost = taste.cost(grammar) + unavoidable;
      if (cost < 2 * podium.best().cost) portfolio.polish(grammar);
      if (cost < podium.best().cost) podium.enter({in_reading_order(std::move(grammar)), cost});
    }
  }
  co_await portfolio.run(deadline);
}

}  // namespace

Task<Findings> search(const Sample& sample, SearchOptions options, Context& context, OnImprovement improved) {
  const Work began = context.spent();
  const bool looks_for_omissions = options.look_for_omissions && sample.depth >= 0;
  const Work for_omissions = looks_for_omissions ? options.budget / 6 : 0;
  const Work deadline = began + options.budget - for_omissions;

  const Taste wanted(sample, options.form, options.lead);
  Podium podium(kRivalMargin, [&](const Contender& best) { improved(best.grammar); });

  // A normal form starts from the free grammars, converted. They show the pattern much sooner.
  const Taste free = wanted.is_normal_form() ? Taste(sample, Form::plain, 1) : wanted;
  const auto convert = [&](const Contender& contender) {
    context.spend(200 * size(contender.grammar));
    auto formed = wanted.present(contender.grammar);
    if (!formed) return;
    const int cost = contender.cost - free.cost(contender.grammar) + wanted.cost(*formed);
    podium.enter({std::move(*formed), cost});
  };
  Podium free_podium(2 * kRivalMargin, convert);
  if (wanted.is_normal_form()) {
    if (options.form == Form::greibach) {
      Grammar automaton = co_await automaton_grammar(sample.accepted, {.stride = options.lead}, context);
      const int cost = wanted.cost(automaton) + Likelihood(sample).least_cost();
      podium.enter({in_reading_order(std::move(automaton)), cost});
    }
    co_await search_freely(sample, free, options, (began + deadline) / 2, free_podium, context);
    Portfolio portfolio(sample, wanted, podium, context);
    for (const Contender& contender : free_podium.contenders()) {
      if (size(contender.grammar) > Draft::kMaxSize) continue;
      convert(contender);
      if (const auto proper = to_proper(contender.grammar)) portfolio.polish(*proper);
    }
    for (const Contender& contender : podium.contenders()) {
      if (const auto proper = to_proper(contender.grammar)) portfolio.polish(*proper);
    }
    co_await portfolio.run(deadline);
  } else {
    co_await search_freely(sample, free, options, deadline, podium, context);
  }

  co_await prefer_general(podium, sample, context);
  Findings findings{.grammar = podium.best().grammar,
                    .rivals = co_await find_rivals(podium, sample, context)};
  if (looks_for_omissions) {
    const Grammar& cover = (wanted.is_normal_form() ? free_podium : podium).best().grammar;
    findings.omission =
        co_await find_omission(sample, cover, free, std::min(for_omissions, patience(size(cover))), context);
    auto formed = findings.omission ? wanted.present(findings.omission->grammar) : std::nullopt;
    if (formed)
      findings.omission->grammar = std::move(*formed);
    else
      findings.omission.reset();
  }
  co_return findings;
}

}  // namespace covergram
