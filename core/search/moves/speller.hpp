// Fills holes in one word's chart: offers a draft with each new rule whose right side spells a hole.
//
// Two cheap tests on the judge's base come first, which spare most of the judging. A hole must be a
// word that may stand in its head's shortest context too, and a variable may spell a span only if all
// its other words may stand there too.
#pragma once

#include <array>
#include <vector>

#include "search/evaluate/frontier.hpp"
#include "search/moves/chart.hpp"

namespace covergram {

// A draft that awaits one more rule. It must be the judge's base.
struct Site {
  const Draft& draft;
  Variable head;
  bool must_recur = false;
};

class Speller {
 public:
  // A right side may be `detour` symbols longer than the briefest.
  Speller(WordView word, int detour, const Slice& base, Frontier& frontier, Runtime& runtime);

  // Tells it the spans that a variable of the base derives.
  void use(Variable variable, const Spans& inside);
  // Drops the holes that cannot be filled for a head in that context. False if none is left.
  bool screen(Spans& holes, const Context& context);
  void fill(const Site& site, const Spans& holes);

 private:
  [[nodiscard]] int end() const { return static_cast<int>(word_.size()); }
  [[nodiscard]] Piece piece(int from, int to) const;
  void count_fewest(const Draft& site, int from, int to);
  void spell(const Site& site, int at, int to, int symbols);
  void offer(const Site& site, Cells body);

  std::vector<Cell> word_;
  int detour_;
  const Slice& base_;
  Frontier& frontier_;
  Runtime& runtime_;
  std::array<Piece, kLongestSearched + 1> prefixes_;
  std::array<Spans, Draft::kMaxVariables> usable_;  // The spans that each variable may spell.
  std::array<int, kLongestSearched + 1> fewest_;
  std::vector<Cell> spelling_;
  int steps_left_ = 0;
};

}  // namespace covergram
