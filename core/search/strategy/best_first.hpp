// A best-first search: expands drafts one after another on a working set, and has the complete ones verified.
#pragma once

#include <memory>
#include <vector>

#include "search/evaluate/frontier.hpp"
#include "search/strategy/excursion.hpp"
#include "search/strategy/verifier.hpp"

namespace covergram {

// Where its drafts come from: its main frontier, or mostly excursions.
enum class Source { frontier, excursions };

class BestFirst {
 public:
  // The verifier must outlive it.
  BestFirst(Verifier& verifier, Source source, Runtime& runtime);

  // A grammar to go on from. It need not agree with the sample.
  void seed(const Grammar& grammar);
  // Tries the neighbours of the best incumbent that has not had that yet: all of them if it is among the
  // first, and otherwise its mirror images. False if none is left.
  Task<bool> visit_incumbent();
  // Expands one draft. False if none is left.
  Task<bool> advance();

 private:
  // What depends on the working set, and is built anew when that grows.
  struct Stage {
    Stage(const Sample& workset, const Criteria& criteria, const CostModel& costs, Runtime& runtime);

    Evaluator evaluator;
    Frontier main;
    Excursions excursions;
  };

  std::unique_ptr<Stage> new_stage();
  void update_limits();
  Frontier& next_frontier();
  Task<> expand(const Candidate& candidate, Frontier& frontier);
  void wait_for_verifying(const std::vector<Candidate>& complete);
  Task<> verify_waiting();
  void restage();

  Verifier& verifier_;
  Source source_;
  Runtime& runtime_;
  bool estimates_;
  Sample workset_;
  std::unique_ptr<Stage> stage_;
  std::vector<Draft> seeds_;
  std::vector<Candidate> waiting_;  // Complete, and not yet verified. The next is last.
  int detour_ = 1;
  Work on_main_ = 0;
  Work on_excursions_ = 0;
  Work on_verifying_ = 0;
  Set<std::uint64_t> visited_;  // The incumbents whose neighbours have been tried.
};

}  // namespace covergram
