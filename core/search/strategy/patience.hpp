// When to stop searching: how much work without an improvement suggests that none will come.
//
// The wait grows steeply with the size of the best grammar, since there are ever more smaller ones to try.
// For a cover it is cut short once the grammar has *foreseen* the sample: the shorter words already need
// every rule, so the longest came for free. More search could then only tidy it.
#pragma once

#include "search/strategy/verifier.hpp"

namespace covergram {

class Patience {
 public:
  // Both must outlive it.
  Patience(const Verifier& verifier, Runtime& runtime);

  // Hears of each turn of the search.
  void note(Work work, bool improved);
  [[nodiscard]] Work spent() const { return spent_; }
  // With the usual wait multiplied by the factor.
  bool has_run_out(double factor);

 private:
  const Verifier& verifier_;
  Runtime& runtime_;
  int symbols_;
  Work spent_ = 0;
  Work spent_to_improve_ = 0;
  int judged_ = 0;  // The last improvement that has_foreseen was asked about, and its answer.
  bool has_foreseen_ = false;
};

// The grammar must be a cover of the sample.
bool has_foreseen(const Grammar& grammar, const Sample& sample, Runtime& runtime);

}  // namespace covergram
