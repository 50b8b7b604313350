// Expands drafts one after another on a working set, and brings the complete ones before a jury.
#pragma once

#include <memory>
#include <vector>

#include "search/evaluate/frontier.hpp"
#include "search/strategy/excursion.hpp"
#include "search/strategy/verifier.hpp"

namespace covergram {

// Where its drafts come from: its own queues, mostly excursions, or also fragments of words.
enum class Range { home, excursions, fragments };

class BestFirst {
 public:
  // Drafts must agree with `assumed`: the jury's sample, or one that labels more words. Both must outlive it.
  BestFirst(const Sample& assumed, Verifier& verifier, Range range, Runtime& runtime);

  // A grammar to go on from. It need not agree with the sample.
  void seed(const Grammar& grammar);
  // Expands one draft. False if none is left.
  Task<bool> advance();

 private:
  // What depends on the working set, and is built anew when that grows.
  struct Stage {
    Stage(const Sample& workset, Range range, const Verifier& verifier, Runtime& runtime);

    Evaluator evaluator;
    Frontier home;
    Excursions excursions;
  };

  void follow_record();
  Frontier& whose_turn();
  Task<> expand(const Candidate& candidate, Frontier& frontier);
  Task<> hold_hearings();
  void restage();

  const Sample& assumed_;
  Verifier& verifier_;
  Range range_;
  Runtime& runtime_;
  Sample workset_;
  std::unique_ptr<Stage> stage_;
  std::vector<Draft> seeds_;
  std::vector<Candidate> waiting_;  // Complete, and not yet heard. The next is last.
  int detour_ = 1;
  Work at_home_ = 0;
  Work away_ = 0;
  Work in_hearings_ = 0;
};

}  // namespace covergram
