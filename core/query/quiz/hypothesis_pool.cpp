#include "query/quiz/hypothesis_pool.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "grammar/simplify.hpp"
#include "language/parser.hpp"
#include "language/slices.hpp"
#include "query/parameters.hpp"
#include "search/moves/edit.hpp"
#include "steps/sort.hpp"

namespace covergram::query {
namespace {

// What it costs, for each symbol of a grammar, to make its parser and to prepare its slices.
constexpr Work kWorkPerParsedSymbol = 50;
constexpr Work kWorkPerListedSymbol = 200;

Word alphabet_of(const Words& words) {
  Set<Terminal> seen;
  for (const Word& word : words) seen.insert(word.begin(), word.end());
  return {seen.begin(), seen.end()};
}

}  // namespace

HypothesisPool::HypothesisPool(const Transcript& transcript, int assumed_depth, Runtime& runtime)
    : transcript_(transcript),
      facts_(transcript.facts()),
      alphabet_(alphabet_of(facts_.accepted)),
      score_(transcript.given(), Form::any, 1),
      assumed_depth_(assumed_depth),
      runtime_(runtime),
      sets_(runtime, param::most_pool_states) {}

Task<> HypothesisPool::fill(Grammar guess, std::vector<Grammar> others, int largest) {
  const Work deadline = runtime_.spent() + param::pool_budget;
  assert(guess_.slices.empty());
  for (Grammar& neighbour : neighbours(guess, alphabet_, runtime_)) others.push_back(std::move(neighbour));
  co_await find_horizon(guess);
  guess_cost_ = (co_await score_.of(guess, runtime_)).cost;
  guess_ = co_await list(std::move(guess));
  for (Grammar& other : others) {
    if (runtime_.spent() > deadline) break;
    if (size(other) > largest || !co_await fits(other, deadline)) continue;
    Hypothesis rival = co_await list(simplify(std::move(other)));
    if (sets_.exhausted()) break;
    co_await admit(std::move(rival));
  }
  sort_stably(rivals_, {}, &Hypothesis::bits);
  if (std::ssize(rivals_) > param::most_hypotheses) rivals_.resize(param::most_hypotheses);
}

Task<> HypothesisPool::find_horizon(const Grammar& guess) {
  const int longest = facts_.accepted.empty() ? 0 : length(facts_.accepted.back());
  const int farthest =
      std::min(param::farthest_horizon, std::max({longest + 4, longest * 3 / 2, facts_.depth + 2}));
  const int nearest = std::max({param::nearest_horizon, assumed_depth_ + 2, facts_.depth + 2});
  Slices slices(guess, {.depth = farthest}, sets_, runtime_);
  double words = 0;
  for (int wanted = 0; wanted <= farthest && (wanted <= nearest || words < param::words_in_sight); ++wanted) {
    const WordSet slice = co_await slices.words_of_length(wanted);
    if (sets_.exhausted()) break;
    guess_.slices.push_back(slice);
    words += sets_.count(slice);
  }
}

// Most neighbours fail on one of the first rejected words, long before a check by lengths has begun.
Task<bool> HypothesisPool::fits(const Grammar& grammar, Work deadline) {
  Parser parser(grammar);
  runtime_.spend(kWorkPerParsedSymbol * size(grammar));
  for (const Word& word : facts_.rejected) {
    if (co_await parser.read_until(word, deadline, runtime_) != false) co_return false;
  }
  for (const Word& word : facts_.accepted) {
    if (co_await parser.read_until(word, deadline, runtime_) != true) co_return false;
  }
  co_return true;
}

Task<Hypothesis> HypothesisPool::list(Grammar grammar) {
  runtime_.spend(kWorkPerListedSymbol * size(grammar));
  Hypothesis hypothesis;
  const int horizon = static_cast<int>(guess_.slices.size()) - 1;
  Slices slices(grammar, {.depth = horizon}, sets_, runtime_);
  for (int wanted = 0; wanted <= horizon; ++wanted) {
    const WordSet slice = hypothesis.slices.emplace_back(co_await slices.words_of_length(wanted));
    hypothesis.words += sets_.count(slice);
    hypothesis.against_assumption |= wanted <= assumed_depth_ && slice != guess_.slices[wanted];
  }
  hypothesis.grammar = std::move(grammar);
  co_return hypothesis;
}

Task<> HypothesisPool::admit(Hypothesis rival) {
  // Up to the sample's own depth the guess is known to be right.
  const auto differs = std::ranges::mismatch(rival.slices, guess_.slices).in1;
  if (differs == rival.slices.end() || differs - rival.slices.begin() <= facts_.depth) co_return;
  const auto twin = std::ranges::find(rivals_, rival.slices, &Hypothesis::slices);
  if (twin != rivals_.end() && size(twin->grammar) <= size(rival.grammar)) co_return;

  const double dearer =
      static_cast<double>((co_await score_.of(rival.grammar, runtime_)).cost - guess_cost_) / kUnit;
  const double discounted = std::max(0.0, dearer - param::symbols_at_full_price);
  rival.bits = (param::bits_per_hypothesis_symbol * (dearer - ((1 - param::discounted_price) * discounted))) +
               (rival.against_assumption ? param::bits_against_assumption : 0);
  (twin == rivals_.end() ? rivals_.emplace_back() : *twin) = std::move(rival);
}

std::span<const Word> HypothesisPool::examples() const {
  return std::span(facts_.accepted)
      .first(std::min<std::size_t>(facts_.accepted.size(), param::most_edited_words));
}

std::optional<Grammar> HypothesisPool::widest() const {
  const Hypothesis* widest = &guess_;
  for (const Hypothesis& rival : rivals_) {
    const auto is_empty = [](const Rule& rule) { return rule.body.empty(); };
    if (label(facts_, u"") != true && std::ranges::any_of(rival.grammar.rules, is_empty)) continue;
    if (!rival.against_assumption && rival.words > widest->words) widest = &rival;
  }
  return widest == &guess_ ? std::nullopt : std::optional(widest->grammar);
}

double HypothesisPool::density() const {
  if (alphabet_.size() < 2) return 0;
  double all = 0;
  for (std::size_t wanted = 0; wanted < guess_.slices.size(); ++wanted)
    all = (all * static_cast<double>(alphabet_.size())) + 1;
  return guess_.words / all;
}

}  // namespace covergram::query
