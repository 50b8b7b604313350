#include "query/frugal/frugal.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "grammar/order.hpp"
#include "language/check.hpp"
#include "query/parameters.hpp"
#include "query/quiz/hypothesis_pool.hpp"
#include "query/quiz/quiz.hpp"
#include "search/search.hpp"

namespace covergram::query {
namespace {

using About = Answer::About;
using Wants = Prompt::Wants;

// It has a runtime of its own, so that an assertion does not change the lesson's work.
[[maybe_unused]] bool agrees(const Grammar& guess, const Transcript& transcript) {
  Runtime runtime;
  return !check(guess, transcript.facts(), runtime).finish();
}

}  // namespace

Task<Prompt> FrugalLearner::advance(const Transcript& transcript, Runtime& runtime) {
  const auto& answers = transcript.answers();
  if (answers.empty()) {
    if (!transcript.given().accepted.empty()) co_await guess_again(transcript, runtime);
  } else if (const Answer& last = answers.back(); last.about == About::unsure) {
    teacher_unsure_ = true;
  } else if (last.accepted) {
    co_await take_in(last, transcript, runtime);
  }
  assert(agrees(guess_, transcript));
  if (std::ssize(answers) >= param::most_answers && refutations_ >= param::most_refutations)
    co_return {Wants::limit};

  // Until it knows one word, all that it can do is ask for one.
  const bool must_settle = (questions_ == Questions::yes_no && !guess_.rules.empty()) || teacher_unsure_;
  const bool struggles = size(guess_) > param::large_guess || refutations_ > param::many_refutations;
  const bool wants_short_words =
      param::use_early_round && struggles && !assumption_.trusts_counterexamples() && quizzed_ == 0;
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
  // One word shows no pattern, and whatever was guessed from it would pass into the assumption unseen.
  if (facts.accepted.size() == 1) {
    guess_ = {{{kStart, body_of(facts.accepted.front())}}};
    co_return;
  }
  guess_ = co_await search_for(co_await assumption_.added_to(facts, runtime), runtime);
  // Examples were chosen to show the language, so the search's own guess is the better one.
  if (param::use_widening && questions_ == Questions::any && transcript.given().accepted.empty())
    co_await widen(transcript, runtime);
}

Task<Grammar> FrugalLearner::search_for(Sample sample, Runtime& runtime) {
  const double hardness = std::min(1.0, 1.0 * refutations_ / param::refutations_to_last_effort);
  const double effort =
      param::first_guess_effort + (hardness * (param::last_guess_effort - param::first_guess_effort));
  const auto budget = static_cast<Work>(effort * kWorkPerEffort);
  SearchOptions options{.budget = budget, .advise = false};
  if (param::use_runners_up) options.hints = std::move(runners_up_);
  options.hints.push_back(guess_);
  Findings findings = co_await search(sample, std::move(options), runtime, [](const Grammar&) {});
  runners_up_ = {guess_};
  for (Rival& rival : findings.rivals) runners_up_.push_back(std::move(rival.grammar));
  co_return std::move(findings.grammar);
}

// Moves to a neighbour that is no larger and has more words: from S → S+a to S → S+S.
Task<> FrugalLearner::widen(const Transcript& transcript, Runtime& runtime) {
  for (int widening = 0; widening < param::most_widenings && size(guess_) <= 2 * param::large_guess;
       ++widening) {
    HypothesisPool pool(transcript, assumption_.depth(), runtime);
    co_await pool.fill(guess_, runners_up_, size(guess_));
    const auto wider = pool.widest();
    // The sample's depth may lie beyond the pool's horizon, so the grammar is checked in full.
    if (!wider || co_await check(*wider, transcript.given(), runtime)) break;
    guess_ = in_reading_order(*wider);
  }
}

Task<> FrugalLearner::set_round(const Transcript& transcript, Runtime& runtime) {
  HypothesisPool pool(transcript, assumption_.depth(), runtime);
  co_await pool.fill(guess_, std::exchange(runners_up_, {}), kAnySize);
  for (const Hypothesis& rival : pool.rivals()) {
    if (std::ssize(runners_up_) < param::most_runners_up) runners_up_.push_back(rival.grammar);
  }
  round_ = co_await quiz_round(
      pool, std::min(param::round_length, quiz_length(pool, refutations_) - quizzed_), runtime);
  quizzed_ += static_cast<int>(round_.size());
}

}  // namespace covergram::query
