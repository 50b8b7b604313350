// The procedure diag (Shirakawa and Yokomori, section 4.1): finds a wrong rule in the derivation of a
// word that is not in the language.
//
// Invariant: the current node's stretch does not fit its variable's context. If a child's does not fit
// either, descend; if all fit, the node's own rule is wrong. That is at most one question for each
// variable in the tree (Lemma 11).
#pragma once

#include <optional>
#include <vector>

#include "query/la/chart.hpp"
#include "query/transcript.hpp"

namespace covergram::query {

struct Probe {
  int node = 0;
  Word word;
  bool recalled = false;  // The transcript already held the answer.
  std::optional<bool> accepted;
};

struct Diagnosis {
  static constexpr const char* kind = "diagnosis";
  Word word;
  Derivation tree;
  std::vector<Probe> probes;
  int node = 0;
  std::optional<Rule> wrong;  // The rule at `node`. While there is none, the last probe is open.
};

// Goes on as far as the transcript answers. "Don't know" is no reason to descend.
void diagnose(Diagnosis& diagnosis, const std::vector<Context>& variables, const Transcript& transcript);

}  // namespace covergram::query
