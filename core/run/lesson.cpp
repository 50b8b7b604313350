#include "run/lesson.hpp"

#include <cassert>
#include <utility>

#include "query/program/learner.hpp"

namespace covergram {
namespace {

using About = query::Answer::About;
using Wants = query::Prompt::Wants;

constexpr int kUsualMostQuestions = 50'000;

std::unique_ptr<query::Learner> new_learner(const LessonOptions& options) {
  switch (options.learner) {
    case LearnerName::frugal:
      return std::make_unique<query::FrugalLearner>(options.questions);
    case LearnerName::paper:
      return std::make_unique<query::LA>(options.shape, options.conjecture);
    case LearnerName::program:
      return std::make_unique<query::ProgramLearner>(options.most_questions.value_or(kUsualMostQuestions),
                                                     options.symbols, options.seed,
                                                     options.questions == query::Questions::any);
  }
  std::unreachable();
}

// The learner for programs cannot start without examples, so a hidden teacher supplies some.
Sample starting_words(LessonOptions& options) {
  if (options.learner == LearnerName::program && options.teacher && options.words.accepted.empty()) {
    options.words.accepted = query::examples_for_each_rule(*options.teacher, options.seed);
  }
  return std::move(options.words);
}

bool is_question(const query::Prompt& prompt) {
  return prompt.wants == Wants::member || prompt.wants == Wants::equivalent;
}

void allow(int questions, query::Prompt& prompt) {
  if (!is_question(prompt)) return;
  if (questions <= 0) {
    prompt = {Wants::limit};
  } else if (std::ssize(prompt.words) > questions) {
    prompt.words.resize(questions);
  }
}

}  // namespace

Lesson::Lesson(LessonOptions options) : options_(std::move(options)), transcript_(starting_words(options_)) {
  if (options_.teacher) teacher_.emplace(*options_.teacher, options_.depth);
}

int Lesson::rewind(int keep) {
  assert(keep >= 0);
  if (keep >= heard() && !interrupted_) return heard();
  interrupted_ = false;
  while (!saved_.empty() && saved_.back().heard > keep) saved_.pop_back();
  if (saved_.empty()) {
    learner_.reset();
    transcript_.keep_first(0);
    if (teacher_) teacher_->start_over();
  } else {
    learner_ = saved_.back().learner->copy();
    place_ = saved_.back().place;
    transcript_.keep_first(saved_.back().heard);
  }
  return heard();
}

Task<Exchange> Lesson::hear(std::vector<query::Answer> replies, int play, Runtime& runtime) {
  assert(!interrupted_);
  if (!learner_) {
    learner_ = new_learner(options_);
    co_await advance(false, runtime);
  }
  Exchange exchange;
  for (std::size_t at = 0; !exchange.contradiction; ++at) {
    const auto& [wants, words] = place_.prompt;
    if (at < replies.size()) {
      exchange.answers.push_back(std::move(replies[at]));
    } else if (!teacher_ || play-- <= 0 || !is_question(place_.prompt)) {
      break;
    } else if (wants == Wants::member) {
      exchange.answers.push_back(co_await teacher_->member(words[place_.answered], runtime));
    } else {
      exchange.answers.push_back(co_await teacher_->equivalent(*learner_, transcript_, runtime));
    }
    exchange.contradiction = co_await take(exchange.answers.back(), runtime);
  }
  const auto& [wants, words] = place_.prompt;
  exchange.prompt = {wants, {words.begin() + place_.answered, words.end()}};
  exchange.needless = place_.needless;
  co_return exchange;
}

Task<std::optional<query::Contradiction>> Lesson::take(query::Answer& answer, Runtime& runtime) {
  bool needless = false;
  if (answer.about == About::counterexample) {
    const bool generated = co_await learner_->generates(answer.word, runtime);
    answer.accepted = answer.accepted.value_or(!generated);
    needless = answer.accepted == generated;
  }
  if (auto contradiction = transcript_.add(answer)) co_return contradiction;
  const auto& [wants, words] = place_.prompt;
  if (answer.about == About::confirmed) {
    place_ = {.prompt = {Wants::confirmed}};
  } else if (answer.about == About::member && wants == Wants::member &&
             place_.answered + 1 < std::ssize(words) && answer.word == words[place_.answered]) {
    ++place_.answered;
  } else {
    co_await advance(needless, runtime);
  }
  co_return std::nullopt;
}

Task<> Lesson::advance(bool needless, Runtime& runtime) {
  runtime.random = Random(scramble(options_.seed) + heard());
  // Some budgets are checked where a step ends, so the steps must not depend on the work done before.
  runtime.end_step();
  interrupted_ = true;
  place_ = {.prompt = co_await learner_->advance(transcript_, runtime), .needless = needless};
  interrupted_ = false;
  assert(place_.prompt.wants != Wants::member ||
         (!place_.prompt.words.empty() && !transcript_.covers(place_.prompt.words.front())));
  if (options_.most_questions) allow(*options_.most_questions - heard(), place_.prompt);
  if (auto copy = learner_->copy()) saved_.push_back({heard(), place_, std::move(copy)});
}

Task<ShownGuess> Lesson::show(int room, Runtime& runtime) const {
  runtime.random = Random(scramble(options_.seed) + heard());
  ShownGuess shown{co_await learner().readable_guess(runtime)};
  if (room > 0 && place_.prompt.wants == Wants::equivalent) {
    shown.examples =
        co_await query::examples_of(shown.grammar, learner().rivals(), transcript_, room, runtime);
  }
  co_return shown;
}

const query::Learner& Lesson::learner() const {
  assert(learner_ && !interrupted_);
  return *learner_;
}

}  // namespace covergram
