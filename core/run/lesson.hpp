// A lesson: a learner, the transcript of its teacher, and perhaps a grammar that plays the teacher.
//
// The learner takes the answers one at a time, whatever it had asked, with random choices that depend
// only on the seed and the answer's position. So where a lesson stands is a function of its options and
// answers, and undo, flip and a saved link are all one thing: replay of an edited list.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "query/examples.hpp"
#include "query/frugal.hpp"
#include "query/paper.hpp"
#include "query/teacher.hpp"

namespace covergram {

enum class Learner { frugal, paper };

struct LessonOptions {
  Learner learner = Learner::frugal;
  Sample words;
  query::Questions questions = query::Questions::any;
  query::RuleShape shape;
  query::Conjecture conjecture;
  std::optional<Grammar> teacher;
  std::optional<int> depth;  // Up to which the teacher compares.
  std::uint32_t seed = 1;
};

struct Exchange {
  query::Prompt prompt;
  std::vector<query::Answer>
      answers;  // The replies up to a contradiction's later one, or else those played too.
  std::optional<query::Contradiction> contradiction;
  bool needless = false;  // The last answer is a counterexample that the guess had right.
  int checked = 0;        // The length up to which the teacher compares.
};

struct ShownGuess {
  Grammar grammar;  // Simplified.
  query::Examples examples;
};

struct PaperRequest {
  int from = 0;  // The first event; if negative, from the end.
  int count = 0;
  bool raw = false;
};

struct PaperReport {
  std::vector<query::WordContext> variables;
  int standing = 0;
  int struck = 0;
  int event_count = 0;
  int first_event = 0;
  std::vector<query::PaperEvent> events;
  std::optional<Grammar> raw;
  bool has_empty_word = false;  // Then `raw` has a new start.
};

// One task at a time. After one that was dropped midway, call `rewind` first.
class Lesson {
 public:
  explicit Lesson(LessonOptions options);

  // Forgets all but the first answers. It may have to keep fewer than asked, and tells how many.
  int rewind(int keep);

  // Takes the replies, then lets the teacher answer up to `play` questions. A counterexample with no
  // label gets the opposite of the guess's.
  Task<Exchange> hear(std::vector<query::Answer> replies, int play, Runtime& runtime);

  // These speak of where `hear` has left the lesson.
  Task<ShownGuess> show(Runtime& runtime) const;
  [[nodiscard]] std::optional<PaperReport> report(PaperRequest request) const;

 private:
  struct Stage {
    query::Prompt prompt;
    bool needless = false;
    query::FrugalLearner frugal;
  };

  Task<std::optional<query::Contradiction>> take(query::Answer& answer, Runtime& runtime);
  Task<> advance(Stage stage, Runtime& runtime);
  [[nodiscard]] Grammar guess() const;

  LessonOptions options_;
  query::Transcript transcript_;
  std::vector<Stage> stages_;  // The start, then one for each answer that the learner has dealt with.
  std::optional<query::PaperLearner> paper_;
  std::optional<query::GrammarTeacher> teacher_;
};

}  // namespace covergram
