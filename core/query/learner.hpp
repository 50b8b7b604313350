// What a lesson and a teacher need of a learner.
//
// A learner knows no teacher. It reads the transcript and says what it wants next, so its teacher may be a
// grammar in the core, a program that JavaScript runs, or a person who answers tomorrow.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "grammar/grammar.hpp"
#include "query/transcript.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// What a learner wants next, or why it wants nothing more.
struct Prompt {
  enum class Wants { member, equivalent, confirmed, settled, stalled, limit };

  Wants wants = Wants::equivalent;
  // A batch of membership queries that the transcript does not cover, which may be answered in parallel.
  // With `stalled` and `limit`, the counterexample that could not be used, if there is one.
  Words words;

  friend bool operator==(const Prompt&, const Prompt&) = default;
};

class LA;

class Learner {
 public:
  virtual ~Learner() = default;

  // Called at the start and after each answer, except that a batch answered in order brings one call, after
  // its last answer. An answer may be about any word, asked or not. The transcript is always the same
  // object, but the runtime is not. A learner whose task was dropped midway is not used again.
  virtual Task<Prompt> advance(const Transcript& transcript, Runtime& runtime) = 0;

  // The hypothesis.
  [[nodiscard]] virtual Grammar guess() const = 0;
  virtual Task<bool> generates(Word word, Runtime& runtime) const;
  // A grammar with the guess's words, as a person should see it.
  virtual Task<Grammar> readable_guess(Runtime& /*runtime*/) const { co_return guess(); }
  // Other grammars that it has in mind. They need not agree with the transcript.
  [[nodiscard]] virtual std::vector<Grammar> rivals() const { return {}; }

  // What undo returns to. A learner that is too large to copy gives none, and is run again from the start.
  [[nodiscard]] virtual std::unique_ptr<Learner> copy() const { return nullptr; }

  // Some learners only strike out rules for long stretches. This number stays the same during each stretch.
  [[nodiscard]] virtual std::optional<int> narrowing_phase() const { return std::nullopt; }

  // In place of dynamic_cast: the module carries no run-time types.
  [[nodiscard]] virtual const LA* as_la() const { return nullptr; }
};

}  // namespace covergram::query
