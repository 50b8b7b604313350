#include "query/la/la.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "grammar/order.hpp"
#include "language/check.hpp"
#include "query/la/condense.hpp"
#include "query/quiz/quiz.hpp"

namespace covergram::query {

using About = Answer::About;
using Wants = Prompt::Wants;

LA::LA(RuleShape shape, const Conjecture& start) : candidates_(shape) {
  candidates_.grow(start.variables, terminals(start.grammar));
  for (const Rule& rule : candidates_.grammar().rules) {
    if (!std::ranges::contains(start.grammar.rules, rule)) candidates_.strike(rule);
  }
}

Task<Prompt> LA::advance(const Transcript& transcript, Runtime& runtime) {
  const auto& answers = transcript.answers();
  if (answers.empty()) {
    suspects_.insert(transcript.given().accepted.begin(), transcript.given().accepted.end());
    suspects_.insert(transcript.given().rejected.begin(), transcript.given().rejected.end());
  } else if (const Answer& last = answers.back(); last.about == About::unsure) {
    teacher_unsure_ = true;
  } else if (last.about == About::counterexample ||
             (last.accepted && std::ranges::contains(quiz_, last.word))) {
    if (length(last.word) > kLongestCounterexample) co_return {Wants::limit, {last.word}};
    suspects_.insert(last.word);
    if (!diagnosing_) {
      counterexample_ = last.word;
      recalled_ = false;
    }
  }
  for (;;) {
    if (diagnosing_) {
      auto& diagnosis = std::get<Diagnosis>(events_.back().step);
      diagnose(diagnosis, candidates_.variables(), transcript);
      if (!diagnosis.wrong) co_return {Wants::member, {diagnosis.probes.back().word}};
      candidates_.strike(*diagnosis.wrong);
      ++struck_;
      diagnosing_ = false;
    }
    if (!co_await recall(transcript, runtime)) break;
    teacher_unsure_ = false;
    quiz_.clear();
    const Word word = *counterexample_;
    if (word.empty()) {
      has_empty_word_ = !has_empty_word_;
      record(EmptyWord{has_empty_word_});
    } else if (derivation_) {
      record(Diagnosis{word, std::move(*derivation_)});
      diagnosing_ = true;
    } else if (const auto growth = expand(word); growth != Candidates::Growth::grown) {
      co_return {growth == Candidates::Growth::nothing_new ? Wants::stalled : Wants::limit, {word}};
    }
  }
  co_return teacher_unsure_ ? co_await quiz(transcript, runtime) : Prompt{Wants::equivalent};
}

// Membership queries stand in for the equivalence query, and a word that the guess gets wrong is its answer.
Task<Prompt> LA::quiz(const Transcript& transcript, Runtime& runtime) {
  if (quiz_.empty()) {
    HypothesisPool pool(transcript, kNoDepth, runtime);
    co_await pool.fill(co_await readable_guess(runtime), {}, kAnySize);
    quiz_ = co_await quiz_round(pool, quiz_length(pool, 0), runtime);
  }
  const auto open = std::ranges::find_if(quiz_, [&](const Word& word) { return !transcript.covers(word); });
  co_return open == quiz_.end() ? Prompt{Wants::settled} : Prompt{Wants::member, {*open}};
}

// The words that diag asked about are not recalled: they are longer than the counterexamples that they
// came from, and would lead to longer questions and more variables.
Task<bool> LA::recall(const Transcript& transcript, Runtime& runtime) {
  if (counterexample_ && co_await is_refuted_by(*counterexample_, transcript, runtime)) co_return true;
  recalled_ = true;
  if (transcript.given().depth != kNoDepth) {
    if (const auto difference = co_await check(guess(), transcript.given(), runtime))
      suspects_.insert(difference->word);
  }
  for (auto suspect = suspects_.begin(); suspect != suspects_.end();) {
    counterexample_ = *suspect;
    if (co_await is_refuted_by(*suspect, transcript, runtime)) co_return true;
    if (*transcript.label(*suspect)) {
      ++suspect;
    } else {
      excluded_.insert(suspects_.extract(suspect++));
    }
  }
  counterexample_.reset();
  co_return false;
}

Task<bool> LA::is_refuted_by(Word word, const Transcript& transcript, Runtime& runtime) {
  assert(transcript.label(word));
  const bool accepted = *transcript.label(word);
  if (word.empty()) co_return accepted != has_empty_word_;
  if (length(word) > kLongestCounterexample) co_return false;
  if (!chart_ || chart_->word() != word) chart_ = co_await Chart::of(candidates_, word, runtime);
  derivation_ = chart_->tree(runtime);
  co_await runtime.checkpoint();
  co_return derivation_.has_value() != accepted;
}

Candidates::Growth LA::expand(const Word& word) {
  const auto& variables = candidates_.variables();
  const auto contexts = contexts_in(word);
  Expansion expansion{.word = word, .first_fresh = static_cast<Variable>(variables.size())};
  const int standing = candidates_.standing();
  const auto growth = candidates_.grow(contexts, word);
  if (growth != Candidates::Growth::grown) return growth;
  for (const Context& around : contexts) {
    expansion.variables.push_back(
        static_cast<Variable>(std::ranges::find(variables, around) - variables.begin()));
  }
  expansion.added = candidates_.standing() - standing;
  record(std::move(expansion));
  suspects_.merge(excluded_);
  chart_.reset();
  return growth;
}

void LA::record(decltype(LaEvent::step) step) {
  if (std::ssize(events_) == kMostEvents) events_.pop_back();
  events_.push_back({std::exchange(recalled_, true), std::move(step)});
}

Grammar LA::guess() const {
  Grammar grammar = candidates_.grammar();
  if (!has_empty_word_) return grammar;
  grammar = shifted(std::move(grammar));
  grammar.rules.push_back({kStart, {}});
  grammar.rules.push_back({kStart, {symbol_of(1)}});
  return grammar;
}

Task<Grammar> LA::readable_guess(Runtime& runtime) const { return condense(guess(), runtime); }

Task<bool> LA::generates(Word word, Runtime& runtime) const {
  if (word.empty()) co_return has_empty_word_;
  co_return length(word) <= kLongestCounterexample &&
      (co_await Chart::of(candidates_, word, runtime)).has_start();
}

}  // namespace covergram::query
