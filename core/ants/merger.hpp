// Tells whether merging two variables keeps a grammar a cover, for the price of what the merge changes.
//
// It keeps for each variable a shortest context (x, z), a shortest word, and all its words within its
// horizon: the depth less |xz|. Each such word u makes x·u·z a word of the grammar, so one that is not
// in the sample refutes the merge, and the first lookup usually does. Otherwise the two variables share
// their words and contexts, and the consequences are drawn until nothing is new. A merge only adds
// words, so no word of the sample can be lost.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "grammar/grammar.hpp"
#include "grammar/hash.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram::ants {

class Merger {
 public:
  // The grammar is in (ℓ,2) form and covers the sample. Call saturate() and keep() before any merge.
  Merger(const Grammar& grammar, const Sample& sample, Runtime& runtime);

  // A trial is begin(), then saturate(), then keep() or undo(). Either of the first two may refute it.
  bool begin(Variable into, Variable from);
  Task<bool> saturate();
  void keep();
  void undo();

  // With the merge on trial, if there is one; some rules may then repeat.
  [[nodiscard]] Grammar grammar() const;
  [[nodiscard]] int rule_count() const { return rule_count_; }

 private:
  static constexpr int kNone = -1;

  // head → lead left right, where a missing variable is the one that derives just the empty word.
  struct Production {
    Variable head;
    Word lead;
    Variable left;
    Variable right;
    bool is_repeat = false;

    friend bool operator==(const Production&, const Production&) = default;
  };
  // What a trial may overwrite.
  struct Standing {
    Word before;
    Word after;
    std::span<const WordView> openers;  // The sample's words that begin with `before`.
    int horizon = kNone;
    int shortest = kNone;  // A position among the words.
    int words = 0;
  };
  struct Facts {
    Standing now;
    Set<Word> words;
    std::vector<int> rules;
    std::vector<int> uses;
    bool is_saved = false;
  };
  // A variable's new word, or with none the horizon that it had before its new context.
  struct News {
    Variable variable;
    int word = kNone;
    int old_horizon = kNone;
  };

  [[nodiscard]] const Word& word(Variable variable, int at) const {
    return facts_[variable].words.values()[at];
  }
  // The greatest length at which a word of this variable would be news.
  [[nodiscard]] int reach(Variable variable) const;
  bool fits(Variable variable, WordView middle);
  void save(Variable variable);
  bool offer_word(Variable variable, const Word& offered);
  void offer_context(Variable variable, const Word& before, const Word& after);
  void offer_contexts(const Production& rule);
  bool combine(const Production& rule, Variable Production::* side, int at, int longer_than);
  bool follow_word(Variable variable, int at);
  bool follow_context(Variable variable, int old_horizon);
  void rename(int rule);

  Runtime& runtime_;
  int depth_;
  std::vector<WordView> accepted_;  // In alphabetical order.
  Variable empty_;
  std::vector<Production> rules_;
  int rule_count_;
  std::vector<Facts> facts_;

  Variable into_ = kNone;
  Variable from_ = kNone;
  std::vector<News> agenda_;
  std::vector<std::pair<Variable, Standing>> saved_;
  Word product_;
};

}  // namespace covergram::ants
