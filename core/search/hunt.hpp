// Expands drafts one after another, and brings those that agree with the whole sample to a podium.
#pragma once

#include <memory>
#include <vector>

#include "search/excursion.hpp"
#include "search/frontier.hpp"
#include "search/likelihood.hpp"
#include "search/podium.hpp"

namespace covergram {

struct HuntStyle {
  int tolerance = 0;        // How many words may count as forgotten, at a cost.
  bool excursions = false;  // Whether most of the work goes into them.
};

// Everything that it is given must outlive it.
class Hunt {
 public:
  Hunt(const Sample& sample, const Taste& taste, HuntStyle style, Podium& podium, Context& context);

  // A grammar to go on from. It need not agree with the sample.
  void seed(const Grammar& grammar);
  // Drafts of a higher rank cannot catch up with the podium's best.
  [[nodiscard]] int limit() const { return limit_; }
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

  void follow_podium();
  Frontier& whose_turn();
  Task<> collect(Frontier& frontier);
  Task<std::optional<Word>> submit(const Candidate& candidate);
  Task<std::optional<Word>> first_failure(Contender& contender);
  void restage(const std::vector<Candidate>& complete);

  const Sample& sample_;
  const Taste& taste_;
  HuntStyle style_;
  Podium& podium_;
  Context& context_;
  Likelihood likelihood_;
  Sample workset_;
  std::unique_ptr<Stage> stage_;
  std::vector<Draft> seeds_;
  int detour_ = 1;
  int improvements_ = -1;
  int limit_ = Draft::kMaxSize;
  Work at_home_ = 0;
  Work away_ = 0;
  Work collecting_ = 0;
  Set<std::uint64_t> assessed_;
};

}  // namespace covergram
