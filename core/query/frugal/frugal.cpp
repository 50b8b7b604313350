#include "query/frugal/frugal.hpp"

#include <algorithm>
#include <utility>

#include "grammar/order.hpp"
#include "language/check.hpp"
#include "query/frugal/classes.hpp"
#include "query/frugal/hypothesis_pool.hpp"
#include "query/frugal/quiz.hpp"
#include "search/search.hpp"

namespace covergram::query {
namespace {

using About = Answer::About;
using Wants = Prompt::Wants;

// A person waits for each search, so it is short, and longer only once the language has proved hard.
constexpr Work kFirstBudget = kWorkPerEffort / 12;
constexpr Work kLastBudget = kWorkPerEffort / 4;
constexpr int kRefutationsToLastBudget = 24;

// A language with no small grammar would be asked about for ever.
constexpr int kMostAnswers = 250;
constexpr int kMostRefutations = 40;

constexpr int kMostWidenings = 4;
constexpr int kRunnersUp = 10;
constexpr int kRound = 8;
constexpr int kManyRefutations = 8;

}  // namespace

Task<Prompt> FrugalLearner::advance(const Transcript& transcript, Runtime& runtime) {
  const auto& answers = transcript.answers();
  if (answers.empty()) {
    assumption_ = Assumption(transcript.given().accepted);
    if (!transcript.given().accepted.empty()) co_await guess_again(transcript, runtime);
  } else if (const Answer& last = answers.back(); last.about == About::unsure) {
    teacher_unsure_ = true;
  } else if (last.accepted) {
    co_await take_in(last, transcript, runtime);
  }
  if (std::ssize(answers) >= kMostAnswers && refutations_ >= kMostRefutations) co_return {Wants::limit};

  const bool must_settle = questions_ == Questions::yes_no || teacher_unsure_;
  // Long counterexamples are hard to learn from. One round of yes/no questions finds shorter ones.
  const bool struggles = size(guess_) > kLargeGuess || refutations_ > kManyRefutations;
  const bool wants_short_words = struggles && !assumption_.trusts_counterexamples() && quizzed_ == 0;
  std::erase_if(round_, [&](const Word& word) { return transcript.covers(word); });
  if (round_.empty() && (must_settle || wants_short_words)) co_await set_round(transcript, runtime);
  if (!round_.empty()) co_return {Wants::member, {round_.front()}};
  co_return {must_settle ? Wants::settled : Wants::equivalent};
}

Task<> FrugalLearner::take_in(const Answer& fact, const Transcript& transcript, Runtime& runtime) {
  if (transcript.source(fact.word) != kGiven) co_await assumption_.test(fact.word, *fact.accepted, runtime);
  if (fact.accepted == co_await generates(fact.word, runtime)) co_return;
  ++refutations_;
  if (fact.about == About::counterexample) co_await assumption_.trust(guess_, fact.word, runtime);
  co_await guess_again(transcript, runtime);
}

Task<> FrugalLearner::guess_again(const Transcript& transcript, Runtime& runtime) {
  teacher_unsure_ = false;
  quizzed_ = 0;
  round_.clear();
  const Sample facts = transcript.facts();
  guess_ = co_await search_for(co_await assumption_.added_to(facts, runtime), runtime);
  if (size(guess_) > doubted_size_ && assumption_.depth() > facts.depth) {
    // If the facts alone allow a much smaller grammar, the answers to that one will show which is right.
    doubted_size_ = size(guess_) * 3 / 2;
    Grammar unassuming = co_await search_for(facts, runtime);
    if (3 * size(unassuming) < 2 * size(guess_)) {
      runners_up_.push_back(std::exchange(guess_, std::move(unassuming)));
      co_return;
    }
  }
  if (questions_ == Questions::any) co_await generalise(transcript, runtime);
}

Task<Grammar> FrugalLearner::search_for(Sample sample, Runtime& runtime) {
  const Work budget =
      kFirstBudget + ((kLastBudget - kFirstBudget) * std::min(refutations_, kRefutationsToLastBudget) /
                      kRefutationsToLastBudget);
  const SymbolClasses classes = co_await SymbolClasses::of(sample, runtime);
  sample = classes.narrowed(std::move(sample));
  SearchOptions options{.budget = budget, .look_for_omissions = false};
  runners_up_.push_back(guess_);
  for (Grammar& hint : runners_up_) options.hints.push_back(classes.narrowed(std::move(hint)));
  Findings findings = co_await search(sample, std::move(options), runtime, [](const Grammar&) {});
  runners_up_ = {guess_};
  for (Rival& rival : findings.rivals) runners_up_.push_back(classes.widened(std::move(rival.grammar)));
  co_return classes.widened(std::move(findings.grammar));
}

// A counterexample is no random draw, so it does not speak for a narrow grammar. Of two that are the same
// size, the one with more words is more often right: S → S+S, not S → S+a.
Task<> FrugalLearner::generalise(const Transcript& transcript, Runtime& runtime) {
  for (int widening = 0; widening < kMostWidenings && size(guess_) <= 2 * kLargeGuess; ++widening) {
    HypothesisPool pool(transcript, assumption_.depth(), runtime);
    co_await pool.fill(guess_, runners_up_, size(guess_));
    const auto wider = pool.widest();
    // The pool cannot see to the depth of every sample.
    if (!wider || co_await check(*wider, transcript.given(), runtime)) break;
    guess_ = in_reading_order(*wider);
  }
}

Task<> FrugalLearner::set_round(const Transcript& transcript, Runtime& runtime) {
  HypothesisPool pool(transcript, assumption_.depth(), runtime);
  co_await pool.fill(guess_, std::exchange(runners_up_, {}), kAnySize);
  for (const Hypothesis& rival : pool.rivals()) {
    if (std::ssize(runners_up_) < kRunnersUp) runners_up_.push_back(rival.grammar);
  }
  round_ = co_await quiz_round(pool, std::min(kRound, quiz_length(pool, refutations_) - quizzed_), runtime);
  quizzed_ += static_cast<int>(round_.size());
}

}  // namespace covergram::query
