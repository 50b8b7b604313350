#include "search/lexed.hpp"

#include <algorithm>
#include <utility>

#include "language/check.hpp"
#include "search/free_form.hpp"
#include "search/parameters.hpp"
#include "search/prepare/lexing.hpp"

namespace covergram {
namespace {

Task<> search_lexing(const Sample& sample, const Score& score, const Lexing& lexing, Work deadline,
                     Incumbents& incumbents, Runtime& runtime) {
  const auto enter = [&](const Incumbent& own) {
    if (!incumbents.has_place_for(lexing.cost + own.cost)) return;
    Grammar grammar = lexing.tokens.expanded(own.grammar);
    runtime.spend(300 * size(grammar));
    // A token may stand for a word that the sample rules out.
    if ((sample.depth != kNoDepth || !sample.rejected.empty()) && check(grammar, sample, runtime).finish())
      return;
    const Scored scored{lexing.cost + own.cost, score.costs().cost(grammar),
                        own.fingerprint + lexing.promise};
    incumbents.enter({scored, std::move(grammar)});
  };
  Incumbents own(incumbents.margin(), enter);
  co_await search_free_form(lexing.sample, score.of_other(lexing), {}, deadline, own, runtime);
  for (const Incumbent& incumbent : own.all()) {
    enter(incumbent);
    co_await runtime.checkpoint();
  }
}

}  // namespace

Task<> search_lexed(const Sample& sample, const Score& score, const std::vector<Grammar>& hints,
                    Work deadline, Incumbents& incumbents, Runtime& runtime) {
  const auto lexings =
      param::use_lexing && score.data_cost().matters() ? lexings_of(sample, runtime) : std::vector<Lexing>();
  if (lexings.empty())
    co_return co_await search_free_form(sample, score, hints, deadline, incumbents, runtime);

  const int literal = promise_of(sample.accepted);
  const double worst = param::promise_spread * std::min(literal, lexings.front().promise);
  Incumbents own(incumbents.margin(), [&](const Incumbent& best) { incumbents.enter(best); });
  for (const Lexing& lexing : lexings) {
    if (lexing.promise <= worst)
      co_await search_lexing(sample, score, lexing,
                             runtime.spent() + runtime.share(param::lexing_share, deadline), incumbents,
                             runtime);
  }
  // The guess knows nothing of recursion, so the words as they are get a short search in any case.
  const Work trial = std::min(deadline, runtime.spent() + param::literal_trial);
  if (!incumbents.empty()) co_await search_free_form(sample, score, hints, trial, own, runtime);
  if (own.empty() || own.best().cost <= param::promise_spread * incumbents.best().cost)
    co_await search_free_form(sample, score, hints, deadline, own, runtime);
  for (const Incumbent& incumbent : own.all()) incumbents.enter(incumbent);
}

}  // namespace covergram
