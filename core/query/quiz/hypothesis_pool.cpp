#include "query/quiz/hypothesis_pool.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "grammar/simplify.hpp"
#include "language/parser.hpp"
#include "language/slices.hpp"
#include "query/parameters.hpp"
#include "search/moves/edit.hpp"
#include "steps/logarithm.hpp"

namespace covergram::query {
namespace {

// What it costs, for each symbol of a grammar, to make its parser and to prepare its slices.
constexpr Work kWorkPerParsedSymbol = 50;
constexpr Work kWorkPerWeighedSymbol = 200;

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
      assumed_depth_(assumed_depth),
      runtime_(runtime),
      sets_(runtime, param::most_pool_states) {}

Task<> HypothesisPool::fill(Grammar guess, std::vector<Grammar> others, int largest) {
  const Work deadline = runtime_.spent() + param::pool_budget;
  assert(guess_.slices.empty());
  const int own_size = size(guess);
  for (Grammar& neighbour : neighbours(guess, alphabet_, runtime_)) others.push_back(std::move(neighbour));
  co_await find_horizon(guess);
  guess_ = co_await weigh(std::move(guess), own_size);
  for (Grammar& other : others) {
    if (runtime_.spent() > deadline) break;
    if (size(other) > largest || !co_await fits(other, deadline)) continue;
    Hypothesis rival = co_await weigh(simplify(std::move(other)), own_size);
    if (sets_.exhausted()) break;
    admit(std::move(rival));
  }
  std::ranges::stable_sort(rivals_, {}, &Hypothesis::bits);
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

Task<Hypothesis> HypothesisPool::weigh(Grammar grammar, int symbols) {
  runtime_.spend(kWorkPerWeighedSymbol * size(grammar));
  const int discounted = std::max(0, size(grammar) - symbols - param::symbols_at_full_price);
  Hypothesis hypothesis{.bits = param::bits_per_hypothesis_symbol *
                                (size(grammar) - ((1 - param::discounted_price) * discounted))};
  const int horizon = static_cast<int>(guess_.slices.size()) - 1;
  Slices slices(grammar, {.depth = horizon}, sets_, runtime_);
  std::vector<double> bits_up_to;
  for (int wanted = 0; wanted <= horizon; ++wanted) {
    const WordSet slice = hypothesis.slices.emplace_back(co_await slices.words_of_length(wanted));
    hypothesis.words += sets_.count(slice);
    bits_up_to.push_back(bits_of(1 + hypothesis.words));
    hypothesis.against_assumption |= wanted <= assumed_depth_ && slice != guess_.slices[wanted];
  }
  for (const Word& example : transcript_.given().accepted) {
    hypothesis.bits += param::weight_of_example * bits_up_to[std::min(length(example), horizon)];
  }
  if (hypothesis.against_assumption) hypothesis.bits += param::bits_against_assumption;
  hypothesis.grammar = std::move(grammar);
  co_return hypothesis;
}

void HypothesisPool::admit(Hypothesis rival) {
  // Up to the sample's own depth the guess is known to be right.
  const auto differs = std::ranges::mismatch(rival.slices, guess_.slices).in1;
  if (differs == rival.slices.end() || differs - rival.slices.begin() <= facts_.depth) return;
  const auto twin = std::ranges::find(rivals_, rival.slices, &Hypothesis::slices);
  if (twin == rivals_.end()) {
    rivals_.push_back(std::move(rival));
  } else if (rival.bits < twin->bits) {
    *twin = std::move(rival);
  }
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
