// A run that finds a grammar for a sample, by either method, one step at a time.
//
// No grammar leaves it unchecked. The checks have a budget of their own, so that watching a run does
// not change its result, and they wait for the step after an improvement, so that the caller can note
// when it was found.
#pragma once

#include <cstdint>
#include <optional>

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
  reported,  // The latest improvement has been checked.
  ended,
};

enum class Ending {
  found,
  too_many_symbols,     // For the ants.
  too_many_neighbours,  // For the ants.
  failed_check,         // A fault in an engine.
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
  // The grammar of the last Step::reported. It agrees with the sample.
  [[nodiscard]] const Grammar& checked() const { return *checked_; }
  // After Step::ended.
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }

 private:
  Task<> run();
  Task<Findings> run_ants();
  Task<Findings> run_search();
  Task<> report(Grammar grammar);
  Task<> drop_unproven(Findings& findings);

  Sample sample_;
  SynthesisOptions options_;
  Context context_;
  Context checking_;
  ants::Journal journal_;
  std::optional<Grammar> unchecked_;
  std::optional<Grammar> checked_;
  Step last_step_ = Step::worked;
  Outcome outcome_;
  Task<> task_;
};

}  // namespace covergram
