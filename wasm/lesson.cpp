// A lesson, and the check of c-determinism.
#include "run/lesson.hpp"

#include "bind.hpp"
#include "query/la/determinism.hpp"
#include "query/la/report.hpp"

namespace covergram {
namespace {

std::unique_ptr<Lesson> new_lesson(LessonOptions options) {
  return std::make_unique<Lesson>(std::move(options));
}

int rewind(Lesson* lesson, int keep) { return lesson->rewind(keep); }

Task<Exchange> hear(Lesson* lesson, const std::vector<query::Answer>& replies, int play, Runtime& runtime) {
  return lesson->hear(replies, play, runtime);
}

Task<ShownGuess> show(const Lesson* lesson, int room, Runtime& runtime) {
  return lesson->show(room, runtime);
}

std::optional<query::LaReport> report(const Lesson* lesson, query::LaRequest request) {
  return query::report_on(lesson->learner(), request);
}

Task<query::Examples> examples(const Grammar& grammar, const std::vector<Grammar>& rivals,
                               const Sample& sample, int room, Runtime& runtime) {
  co_return co_await query::examples_of(grammar, rivals, query::Transcript(sample), room, runtime);
}

}  // namespace

BINDINGS(lesson) {
  bind::handle<Lesson>("Lesson");
  bind::function<new_lesson>("lesson");
  bind::function<covergram::rewind>("rewind");
  bind::job<hear>("hear");
  bind::job<show>("show");
  bind::function<report>("report");
  bind::job<examples>("examples");
  bind::job<query::check_determinism>("checkDeterminism");
  bind::constant("mostPaperVariables", query::Candidates::kMostVariables);
  bind::constant("mostPaperRules", query::Candidates::kMostRules);
  bind::constant("longestPaperCounterexample", query::LA::kLongestCounterexample);
}

}  // namespace covergram
