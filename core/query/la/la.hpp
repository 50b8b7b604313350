// The learner LA (Shirakawa and Yokomori, sections 4.1 and 6).
//
// A positive counterexample brings a variable for each of its contexts, with every rule over them; a
// negative one has `diag` strike out one rule. The paper asks again after each rule. Here a
// counterexample is reused for as long as it refutes the guess, and earlier ones are recalled, so the
// same steps are taken and the teacher is spared the repeats.
#pragma once

#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "query/la/candidates.hpp"
#include "query/la/diagnosis.hpp"
#include "query/learner.hpp"

namespace covergram::query {

struct Expansion {
  static constexpr const char* kind = "contexts";
  Word word;
  std::vector<Variable> variables;  // Those of the word's contexts.
  Variable first_fresh = 0;
  int added = 0;  // Rules.
};

// The paper has no empty word, so it is only noted.
struct EmptyWord {
  static constexpr const char* kind = "empty";
  bool accepted = false;
};

struct LaEvent {
  bool recalled = false;
  std::variant<Expansion, Diagnosis, EmptyWord> step;
};

// A guess to start from, as in the paper's example: a grammar of LA's shape, and each variable's context.
struct Conjecture {
  Grammar grammar;
  std::vector<Context> variables;
};

class LA final : public Learner {
 public:
  static constexpr int kLongestCounterexample = 64;
  // Past this, each event replaces the last.
  static constexpr int kMostEvents = 50'000;

  explicit LA(RuleShape shape, const Conjecture& start = {});

  Task<Prompt> advance(const Transcript& transcript, Runtime& runtime) override;

  // Every rule that stands. With the empty word there is a new start, and variable v is v + 1.
  [[nodiscard]] Grammar guess() const override;
  Task<bool> generates(Word word, Runtime& runtime) const override;
  Task<Grammar> readable_guess(Runtime& runtime) const override;
  [[nodiscard]] std::optional<int> narrowing_phase() const override {
    return candidates_.standing() + struck_;
  }
  [[nodiscard]] const LA* as_la() const override { return this; }

  [[nodiscard]] const Candidates& candidates() const { return candidates_; }
  [[nodiscard]] const std::vector<LaEvent>& events() const { return events_; }
  [[nodiscard]] int struck() const { return struck_; }
  [[nodiscard]] bool has_empty_word() const { return has_empty_word_; }

 private:
  // Finds a known counterexample, if there is one, and leaves it in `counterexample_`.
  Task<bool> recall(const Transcript& transcript, Runtime& runtime);
  Task<bool> is_refuted_by(Word word, const Transcript& transcript, Runtime& runtime);
  Task<Prompt> quiz(const Transcript& transcript, Runtime& runtime);
  Candidates::Growth expand(const Word& word);
  void record(decltype(LaEvent::step) step);

  Candidates candidates_;
  bool has_empty_word_ = false;
  std::optional<Word> counterexample_;
  bool recalled_ = false;
  std::optional<Chart> chart_;  // Of the last word tried.
  std::optional<Derivation> derivation_;
  bool diagnosing_ = false;  // The last event is a diagnosis that waits for an answer.
  // The given words and the counterexamples. A rejected word that has lost its last derivation is
  // excluded until there are new rules.
  std::set<Word, Shortlex> suspects_;
  std::set<Word, Shortlex> excluded_;
  std::vector<LaEvent> events_;
  int struck_ = 0;

  // Of the current guess.
  bool teacher_unsure_ = false;
  Words quiz_;
};

}  // namespace covergram::query
