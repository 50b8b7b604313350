#include "run/lesson.hpp"

#include <algorithm>
#include <utility>

#include "query/condense.hpp"

namespace covergram {

using About = query::Answer::About;
using Wants = query::Prompt::Wants;

Lesson::Lesson(LessonOptions options) : options_(std::move(options)), transcript_({}) {
  put_in_order(options_.words.accepted);
  put_in_order(options_.words.rejected);
  if (options_.teacher) teacher_.emplace(*options_.teacher, options_.depth);
  rewind(0);
}

// The frugal learner returns to a copy of itself. LA is too large to copy, and quick to run again.
int Lesson::rewind(int keep) {
  const int dealt_with = static_cast<int>(stages_.size()) - 1;
  if (keep == dealt_with && keep == std::ssize(transcript_.answers())) return keep;
  if (options_.learner == Learner::paper) {
    stages_.clear();
    if (teacher_) teacher_->start_over();
    paper_.emplace(options_.shape, options_.conjecture);
  }
  while (std::ssize(stages_) > keep + 1) stages_.pop_back();
  query::Transcript kept(options_.words);
  for (std::size_t at = 0; at + 1 < stages_.size(); ++at) kept.add(transcript_.answers()[at]);
  transcript_ = std::move(kept);
  return static_cast<int>(transcript_.answers().size());
}

Task<Exchange> Lesson::hear(std::vector<query::Answer> replies, int play, Runtime& runtime) {
  if (stages_.empty()) co_await advance({.frugal = query::FrugalLearner(options_.questions)}, runtime);
  Exchange exchange;
  for (std::size_t at = 0; !exchange.contradiction; ++at) {
    const auto& [wants, word] = stages_.back().prompt;
    if (at < replies.size()) {
      exchange.answers.push_back(std::move(replies[at]));
    } else if (!teacher_ || play-- <= 0 || (wants != Wants::member && wants != Wants::equivalent)) {
      break;
    } else if (wants == Wants::member) {
      exchange.answers.push_back(co_await teacher_->member(word, runtime));
    } else {
      exchange.answers.push_back(co_await (paper_ ? teacher_->equivalent(*paper_, transcript_, runtime)
                                                  : teacher_->equivalent(guess(), runtime)));
    }
    exchange.contradiction = co_await take(exchange.answers.back(), runtime);
  }
  exchange.prompt = stages_.back().prompt;
  exchange.needless = stages_.back().needless;
  exchange.checked = teacher_ ? teacher_->checked() : 0;
  co_return exchange;
}

Task<std::optional<query::Contradiction>> Lesson::take(query::Answer& answer, Runtime& runtime) {
  Stage stage{.frugal = stages_.back().frugal};
  if (answer.about == About::counterexample) {
    const bool generated = co_await (paper_ ? paper_->generates(answer.word, runtime)
                                            : stage.frugal.generates(answer.word, runtime));
    answer.accepted = answer.accepted.value_or(!generated);
    stage.needless = answer.accepted == generated;
  }
  if (auto contradiction = transcript_.add(answer)) co_return contradiction;
  if (answer.about == About::confirmed) {
    stage.prompt = {Wants::confirmed};
    stages_.push_back(std::move(stage));
  } else {
    co_await advance(std::move(stage), runtime);
  }
  co_return std::nullopt;
}

Task<> Lesson::advance(Stage stage, Runtime& runtime) {
  runtime.random = Random(scramble(options_.seed) + stages_.size());
  stage.prompt =
      co_await (paper_ ? paper_->advance(transcript_, runtime) : stage.frugal.advance(transcript_, runtime));
  stages_.push_back(std::move(stage));
}

Grammar Lesson::guess() const { return paper_ ? paper_->guess() : stages_.back().frugal.guess(); }

Task<ShownGuess> Lesson::show(Runtime& runtime) const {
  ShownGuess shown{guess()};
  if (paper_) shown.grammar = co_await query::condense(std::move(shown.grammar), runtime);
  if (stages_.back().prompt.wants == Wants::equivalent) {
    shown.examples = co_await query::examples_of(shown.grammar, transcript_, runtime);
  }
  co_return shown;
}

std::optional<PaperReport> Lesson::report(PaperRequest request) const {
  if (!paper_) return std::nullopt;
  const auto& events = paper_->events();
  const int count = static_cast<int>(events.size());
  const int first = std::clamp(request.from < 0 ? count + request.from : request.from, 0, count);
  const auto begin = events.begin() + first;
  return PaperReport{.variables = paper_->candidates().variables(),
                     .standing = paper_->candidates().standing(),
                     .struck = paper_->struck(),
                     .event_count = count,
                     .first_event = first,
                     .events = {begin, begin + std::min(request.count, count - first)},
                     .raw = request.raw ? std::optional(guess()) : std::nullopt,
                     .has_empty_word = paper_->has_empty_word()};
}

}  // namespace covergram
