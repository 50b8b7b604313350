// A run that finds a grammar for a sample, by either method, one step at a time.
//
// No grammar leaves it unchecked. The checks have a budget of their own, so that watching a run does
// not change its result. A step ends at an improvement, so that the caller can note when it was found.
// Checking and reporting it come a little later, so that they do not hold up a run of a few milliseconds.
#pragma once

#include <cstdint>
#include <vector>

#include "ants/journal.hpp"
#include "search/search.hpp"

namespace covergram {

enum class Method { search, ants };

struct SynthesisOptions {
  Method method = Method::search;
  Form form = Form::plain;
  int lead = 1;
  int effort = 1;
  std::uint32_t seed = 1;
  bool report = false;  // Check and hand out improvements on the way, and not only the result.
  bool trace = false;   // Record the ants' events.
};

enum class Step {
  worked,
  improved,  // A better grammar has just been found.
  reported,  // An improvement has been checked.
  ended,
};

enum class Ending {
  found,
  too_many_symbols,     // For the ants.
  too_many_neighbours,  // For the ants.
  failed_check,         // A fault in an engine.
};

struct Improvement {
  Grammar grammar;
  int moment = 0;  // Which Step::improved announced it, counting from 0.
};

struct Outcome {
  Ending ending = Ending::found;
  Findings findings;
  ants::Trace trace;
};

class Synthesis {
 public:
  // The sample's lists may be in any order. The ants need it to have a depth.
  Synthesis(Sample sample, SynthesisOptions options);
  Synthesis(const Synthesis&) = delete;
  Synthesis& operator=(const Synthesis&) = delete;

  // Not to be called again after Step::ended.
  Step step();

  // From 0 to 1.
  [[nodiscard]] double fraction() const;
  // What the engine has done so far.
  [[nodiscard]] Work work() const { return runtime_.spent(); }
  // That of the last Step::reported. It agrees with the sample.
  [[nodiscard]] const Improvement& checked() const { return checked_; }
  // After Step::ended.
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }

 private:
  Task<> run();
  Task<Findings> run_ants();
  Task<Findings> run_search();
  void announce(const Grammar& grammar);
  Task<> report();
  Task<> drop_unproven(Findings& findings);

  Sample sample_;
  SynthesisOptions options_;
  Runtime runtime_;
  Runtime checking_;
  ants::Journal journal_;
  std::vector<Improvement> unchecked_;
  Improvement checked_;
  int moment_ = -1;
  Step last_step_ = Step::worked;
  Outcome outcome_;
  Task<> task_;
};

}  // namespace covergram
