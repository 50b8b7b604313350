// Derives a word with LA's candidate rules: Cocke-Kasami-Younger on their trie, all heads at once.
//
// LA strikes out rule after rule for the same word. That only ever empties a chart, so the chart is
// filled once, and an entry that has lost its derivation is dropped when a tree first tries to use it.
#pragma once

#include <optional>
#include <vector>

#include "grammar/hash.hpp"
#include "query/la/candidates.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// A node of a derivation tree, over the word's symbols from `from` up to `to`.
struct Derived {
  Symbol symbol = 0;
  int from = 0;
  int to = 0;
  std::vector<int> children;
};

// In preorder.
using Derivation = std::vector<Derived>;

// The candidates must outlive it, and must not grow.
class Chart {
 public:
  static Task<Chart> of(const Candidates& candidates, Word word, Runtime& runtime);

  [[nodiscard]] const Word& word() const { return word_; }
  // Whether the word was derived when the chart was filled, and has not been found to have lost its tree.
  bool has_start();
  // With the rules that stand now.
  std::optional<Derivation> tree(Runtime& runtime);

 private:
  using Side = Candidates::Side;

  // Where an entry's last right side began. Those before it have failed for good.
  struct Bookmark {
    int cut = 0;
    int rank = 0;
  };

  Chart(const Candidates& candidates, Word word);

  std::vector<int>& at(int from, int to) { return slots_[(from * (word_.size() + 1)) + to]; }
  Candidates::Heads heads(const Side& side, int from, int to, Runtime& runtime);
  bool unfold(int slot, int from, int to, Derivation& tree, Runtime& runtime);
  bool match(Variable head, const Side& side, int from, int to, Bookmark& bookmark, Derivation& children,
             Runtime& runtime);

  const Candidates* candidates_;
  Word word_;
  std::vector<std::vector<int>> slots_;  // For each stretch, the symbols that derive it or once did.
  Map<int, Bookmark> bookmarks_;
};

}  // namespace covergram::query
