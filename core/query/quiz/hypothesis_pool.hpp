// A guess and the other grammars that fit the facts, each weighed by how likely it is to be the language.
//
// The weight follows the search's score on the given words alone, since answers are no random draws from the
// language. Languages are compared as sets of words up to a horizon: the length at which the guess has a few
// hundred words.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "grammar/grammar.hpp"
#include "language/word_sets.hpp"
#include "query/transcript.hpp"
#include "search/evaluate/score.hpp"

namespace covergram::query {

inline constexpr int kAnySize = std::numeric_limits<int>::max();

struct Hypothesis {
  Grammar grammar;
  std::vector<WordSet> slices;  // Its words, by length.
  double words = 0;
  double bits = 0;  // How much less likely it is than the guess.
  bool against_assumption = false;
};

// The transcript and the runtime must outlive it.
class HypothesisPool {
 public:
  // Up to `assumed_depth` the guess is taken to be right, and a rival that differs pays for that too.
  HypothesisPool(const Transcript& transcript, int assumed_depth, Runtime& runtime);

  // The rivals are drawn from the given grammars and the guess's neighbours, for a fixed amount of work.
  Task<> fill(Grammar guess, std::vector<Grammar> others, int largest);

  [[nodiscard]] const Hypothesis& guess() const { return guess_; }
  // One for each language, the likeliest first.
  [[nodiscard]] const std::vector<Hypothesis>& rivals() const { return rivals_; }
  // The rival with most words that keeps to the assumption, if it has more than the guess. As in the
  // search's plain form, it has no empty right side unless the language has the empty word.
  [[nodiscard]] std::optional<Grammar> widest() const;
  // The guess's share of all words over the alphabet.
  [[nodiscard]] double density() const;

  [[nodiscard]] const WordSets& sets() const { return sets_; }
  [[nodiscard]] WordSets& sets() { return sets_; }
  [[nodiscard]] const Sample& facts() const { return facts_; }
  // The shortest accepted words.
  [[nodiscard]] std::span<const Word> examples() const;
  [[nodiscard]] const Transcript& transcript() const { return transcript_; }
  [[nodiscard]] int assumed_depth() const { return assumed_depth_; }

 private:
  Task<> find_horizon(const Grammar& guess);
  Task<bool> fits(const Grammar& grammar, Work deadline);
  Task<Hypothesis> list(Grammar grammar);
  Task<> admit(Hypothesis rival);

  const Transcript& transcript_;
  Sample facts_;
  Word alphabet_;
  Score score_;
  int assumed_depth_;
  Runtime& runtime_;
  WordSets sets_;
  Hypothesis guess_;
  int guess_cost_ = 0;
  std::vector<Hypothesis> rivals_;
};

}  // namespace covergram::query
