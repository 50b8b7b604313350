#include "query/teacher.hpp"

#include <algorithm>
#include <utility>

#include "language/compare.hpp"
#include "language/deep_compare.hpp"
#include "language/random_words.hpp"
#include "language/slices.hpp"

namespace covergram::query {
namespace {

using About = Answer::About;

// For each guess: about a tenth of a second by default, and about a second toward a depth that was asked
// for.
constexpr Work kUsualBudget = 4 * kComparisonWork;
constexpr Work kPatientBudget = 12 * kComparisonWork;
// LA's guess may have a million rules, and even its shortest words take work in proportion.
constexpr Work kWorkPerSymbol = 2000;
constexpr std::size_t kMostSurplus = 500;
constexpr int kMembersShown = 3;

}  // namespace

Words examples_for_each_rule(const Grammar& grammar, std::uint64_t seed) {
  Runtime runtime(seed);
  RandomWords words(grammar, runtime.random, runtime);
  Words examples;
  for (std::vector<int>& rules : rules_by_head(grammar)) {
    runtime.random.shuffle(rules);
    for (int members = 0; const int at : rules) {
      const Body& body = grammar.rules[at].body;
      if (body.size() == 1 && !is_variable(body.front()) && ++members > kMembersShown) continue;
      if (auto word = words.through(at)) examples.push_back(std::move(*word));
    }
  }
  return examples;
}

GrammarTeacher::GrammarTeacher(Grammar grammar, std::optional<int> depth)
    : grammar_(std::move(grammar)), parser_(grammar_), depth_(depth) {}

Task<Answer> GrammarTeacher::member(Word word, Runtime& runtime) {
  const bool accepted = co_await parser_.read(word, runtime);
  co_return {About::member, std::move(word), accepted};
}

Task<Answer> GrammarTeacher::equivalent(const Learner& learner, const Transcript& transcript,
                                        Runtime& runtime) {
  const auto& answers = transcript.answers();
  const auto last =
      std::ranges::find(answers.rbegin(), answers.rend(), About::counterexample, &Answer::about);
  if (learner.narrowing_phase() && last != answers.rend() && last->accepted == false) {
    const auto word = co_await first_surplus(learner, length(last->word), runtime);
    if (word) co_return {About::counterexample, *word, false};
  }
  const Grammar guess = learner.guess();
  const Work budget = (depth_ ? kPatientBudget : kUsualBudget) + (kWorkPerSymbol * size(guess));
  auto [difference, same_up_to] =
      co_await compare(guess, grammar_, depth_.value_or(kLongestWord), runtime, budget);
  if (!difference && !depth_ && same_up_to < kLongestWord) {
    const Grammar readable = co_await learner.readable_guess(runtime);
    difference = (co_await compare_deeply(readable, grammar_, kUsualBudget, runtime)).difference();
  }
  if (difference) co_return {About::counterexample, difference->word, !difference->generated};
  // The learner may have asked about longer words, and the result must agree with those answers too.
  const Sample facts = transcript.facts();
  for (const bool accepted : {false, true}) {
    for (const Word& word : accepted ? facts.accepted : facts.rejected) {
      if (length(word) <= same_up_to || co_await learner.generates(word, runtime) == accepted) continue;
      co_return {About::counterexample, word, accepted};
    }
  }
  co_return {.about = About::confirmed, .compared = same_up_to};
}

// While a learner only strikes out rules, its first wrong word is the first of an older list that it still
// generates.
Task<std::optional<Word>> GrammarTeacher::first_surplus(const Learner& learner, int length,
                                                        Runtime& runtime) {
  const std::pair source{*learner.narrowing_phase(), length};
  if (source != surplus_source_) surplus_.clear();
  while (!surplus_.empty() && !co_await learner.generates(surplus_.front(), runtime))
    surplus_.erase(surplus_.begin());
  if (surplus_.empty()) surplus_ = co_await list_surplus(learner.guess(), length, runtime);
  surplus_source_ = source;
  co_return surplus_.empty() ? std::nullopt : std::optional(surplus_.front());
}

// The alphabetically first few hundred words of one length that the guess generates and should not.
Task<Words> GrammarTeacher::list_surplus(Grammar guess, int length, Runtime& runtime) const {
  WordSets sets(runtime);
  Slices own(grammar_, {.depth = length}, sets, runtime);
  Slices guessed(guess, {.depth = length}, sets, runtime);
  WordSet seen = co_await own.words_of_length(length);
  const WordSet all = sets.unite(seen, co_await guessed.words_of_length(length));
  Words words;
  while (seen != all && words.size() < kMostSurplus && !sets.exhausted()) {
    seen = sets.unite(seen, sets.single(words.emplace_back(sets.first_difference(all, seen))));
  }
  co_return words;
}

}  // namespace covergram::query
