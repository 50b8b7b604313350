// A lesson, and the check of c-determinism.
#include "run/lesson.hpp"

#include <emscripten/bind.h>

#include "job.hpp"
#include "query/determinism.hpp"

namespace covergram {
namespace {

using Replies = std::vector<query::Answer>;

Task<Exchange> hear(Lesson* lesson, const Replies& replies, int play, Runtime& runtime) {
  return lesson->hear(replies, play, runtime);
}

Task<ShownGuess> show(const Lesson* lesson, Runtime& runtime) { return lesson->show(runtime); }

}  // namespace

EMSCRIPTEN_BINDINGS(lesson) {
  using emscripten::function;
  emscripten::class_<Lesson>("Lesson")
      .function("rewind", &Lesson::rewind)
      .function(
          "report", +[](const Lesson& lesson, val request) {
            return to_js(lesson.report(from_js<PaperRequest>(request)));
          });
  function("lesson", +[](val options) { return std::make_unique<Lesson>(from_js<LessonOptions>(options)); });
  function("hear", &Job::start<hear, Lesson*, Replies, int>);
  function("show", &Job::start<show, Lesson*>);
  function("checkDeterminism", &Job::start<query::check_determinism, Grammar, int>);
  emscripten::constant("mostPaperVariables", query::Candidates::kMostVariables);
  emscripten::constant("mostPaperRules", query::Candidates::kMostRules);
  emscripten::constant("longestPaperCounterexample", query::PaperLearner::kLongestCounterexample);
}

}  // namespace covergram
