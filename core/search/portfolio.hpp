// Shares the work among several hunts, and tells when the search has settled.
//
// A *broad* hunt grows all drafts from nothing, and finds nearly every textbook grammar in a moment.
// A *deep* hunt soon joins it, which polishes the grammars that compression supplies and goes on
// excursions. Each has a working set of its own, because large drafts need more words to be told apart.
// Mere examples often include all the short words, and a search that may assume so is far sharper.
// So *bold* hunts assume it for one depth after another; the jury still judges by the real sample.
#pragma once

#include <optional>
#include <vector>

#include "search/hunt.hpp"

namespace covergram {

class Portfolio {
 public:
  // Everything that it is given must outlive it. The podium may not be empty once it runs.
  Portfolio(const Sample& sample, const Taste& taste, Podium& podium, Context& context);

  void hint(const Grammar& grammar) { broad_.seed(grammar); }
  void polish(const Grammar& grammar) { deep().seed(grammar); }

  // Searches until the deadline, or until it has settled.
  Task<> run(Work deadline);

 private:
  Hunt& deep();
  Task<> advance_boldly();
  [[nodiscard]] bool has_settled();

  Jury jury_;
  Context& context_;
  Hunt broad_;
  bool broad_is_exhausted_ = false;
  std::optional<Hunt> deep_;
  std::optional<Hunt> piecemeal_;
  Work spent_piecemeal_ = 0;

  std::vector<int> depths_to_assume_;
  Sample assumed_;
  std::optional<Hunt> bold_;
  int bold_hunts_ = 0;
  Work bold_hunt_ends_ = 0;

  Work spent_broadly_ = 0;
  Work spent_deeply_ = 0;
  Work spent_boldly_ = 0;
  Work spent_to_improve_ = 0;
};

// How much work without an improvement suggests that none is coming.
Work patience(int size);

}  // namespace covergram
