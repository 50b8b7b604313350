// A lesson: a learner, the transcript of its teacher, and perhaps a grammar that plays the teacher.
//
// The learner takes the answers one at a time, whatever it had asked, with random choices that depend
// only on the seed and the answer's position. So where a lesson stands is a function of its options and
// answers, and undo, flip and a saved link are all one thing: replay of an edited list.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "query/frugal/frugal.hpp"
#include "query/la/la.hpp"
#include "query/quiz/examples.hpp"
#include "query/teacher.hpp"

namespace covergram {

enum class LearnerName { frugal, paper, program };

struct LessonOptions {
  LearnerName learner = LearnerName::frugal;
  Sample words;
  int symbols = 0;  // How many terminals there are, for a learner that tries unseen ones.
  query::Questions questions = query::Questions::any;
  query::RuleShape shape;
  query::Conjecture conjecture;
  std::optional<Grammar> teacher;
  std::optional<int> depth;  // Up to which the teacher compares.
  std::optional<int> most_questions;
  std::uint32_t seed = 1;
};

struct Exchange {
  query::Prompt prompt;  // With those words of a batch that are still open.
  // The replies up to a contradiction's later one, or else those played too.
  std::vector<query::Answer> answers;
  std::optional<query::Contradiction> contradiction;
  bool needless = false;  // The last answer is a counterexample that the guess had right.
};

struct ShownGuess {
  Grammar grammar;  // Simplified.
  query::Examples examples;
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

  // These speak of where `hear` has left the lesson. A guess that is to be judged comes with examples,
  // if there is room for any.
  Task<ShownGuess> show(int room, Runtime& runtime) const;
  [[nodiscard]] const query::Learner& learner() const;

 private:
  struct Place {
    query::Prompt prompt;
    int answered = 0;  // Of the prompt's batch.
    bool needless = false;
  };

  struct Saved {
    int heard = 0;
    Place place;
    std::unique_ptr<query::Learner> learner;
  };

  Task<std::optional<query::Contradiction>> take(query::Answer& answer, Runtime& runtime);
  Task<> advance(bool needless, Runtime& runtime);
  [[nodiscard]] int heard() const { return static_cast<int>(transcript_.answers().size()); }

  LessonOptions options_;
  query::Transcript transcript_;
  std::unique_ptr<query::Learner> learner_;  // None before the first `hear`.
  Place place_;
  bool interrupted_ = false;  // The learner's task is under way, or was dropped.
  std::vector<Saved> saved_;
  std::optional<query::GrammarTeacher> teacher_;
};

}  // namespace covergram
