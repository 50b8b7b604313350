// Where a draft falls short of one word.
//
// The inside chart has the spans that each variable derives. The outside chart has its holes: spans
// such that, if the variable derived them too, the draft would generate the word.
#pragma once

#include <array>
#include <vector>

#include "search/draft/bits.hpp"
#include "search/draft/draft.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// For each start, a set of ends.
using Spans = std::array<Bits, kLongestSearched + 1>;

class Chart {
 public:
  Chart(const Draft& draft, WordView word, Runtime& runtime);

  [[nodiscard]] const Spans& inside(Variable variable) const { return inside_[variable]; }
  [[nodiscard]] const Spans& holes(Variable variable) const { return outside_[variable]; }

  // The same for a variable that would stand for a stretch. add_holes is false if there is none.
  void find_inside(Cells stretch, Spans& spans) const;
  bool add_holes(const Stretch& stretch, Spans& holes) const;

 private:
  // Where a rule can be at one place in its right side, for one start of a hole of its head: reading
  // forward from that start, and backward from the ends of those holes.
  struct Reach {
    Bits forward;
    Bits backward;
  };

  [[nodiscard]] Bits positions_of(Cell terminal) const;
  [[nodiscard]] Bits forward(Bits positions, Cell symbol) const;
  [[nodiscard]] Bits backward(Bits positions, Cell symbol) const;
  void fill_inside();
  void fill_outside();
  bool pass_holes_down(int rule, int start);

  const Draft& draft_;
  WordView word_;
  Runtime& runtime_;
  std::vector<Bits> positions_;  // By terminal.
  std::array<Spans, Draft::kMaxVariables> inside_;
  std::array<Spans, Draft::kMaxVariables> outside_;
  std::vector<Reach> reaches_;  // For each rule and each such start, one for each place.
  std::array<int, Draft::kMaxRules + 1> first_reach_{};
};

}  // namespace covergram
