// Expands drafts one after another, and brings those that agree with the whole sample to a podium.
#pragma once

#include <memory>
#include <vector>

#include "search/excursion.hpp"
#include "search/frontier.hpp"
#include "search/likelihood.hpp"
#include "search/podium.hpp"

namespace covergram {

// Everything that it is given must outlive it.
class Hunt {
 public:
  // Up to `tolerance` words may count as forgotten, at a cost.
  Hunt(const Sample& sample, const Taste& taste, int tolerance, Podium& podium, Context& context);

  // A grammar to go on from. It need not agree with the sample.
  void seed(const Grammar& grammar);
  // Drafts of a higher rank are of no more interest.
  void limit(int rank);
  // Expands one draft. False if none is left.
  Task<bool> advance();

 private:
  // What depends on the working set, and is built anew when that grows.
  struct Stage {
    Stage(const Sample& workset, const Taste& taste, int tolerance, Context& context);

    Judge judge;
    Frontier home;
    Excursions excursions;
  };

  Frontier& whose_turn();
  Task<> collect(Frontier& frontier);
  Task<std::optional<Word>> submit(const Candidate& candidate);
  Task<std::optional<Word>> first_failure(Contender& contender);
  void restage(const std::vector<Candidate>& complete);

  const Sample& sample_;
  const Taste& taste_;
  int tolerance_;
  Podium& podium_;
  Context& context_;
  Likelihood likelihood_;
  Sample workset_;
  std::unique_ptr<Stage> stage_;
  std::vector<Draft> seeds_;
  int limit_ = Draft::kMaxSize;
  Work at_home_ = 0;
  Work away_ = 0;
  Work collecting_ = 0;
  Set<std::uint64_t> assessed_;
};

}  // namespace covergram
