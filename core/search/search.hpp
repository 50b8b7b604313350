// Searches for a small grammar that agrees with a sample.
//
// It grows *drafts*, grammars that generate no rejected word, one rule at a time toward the shortest word
// that they lack, and shrinks those that lack none. The folders build on each other in this order: prepare,
// draft, evaluate, moves, strategy, advice. docs/algorithms.md follows one sample through them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "search/draft/form.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// The work of effort 1: about two seconds.
inline constexpr Work kWorkPerEffort = 400'000'000;

struct SearchOptions {
  Form form = Form::plain;
  int lead = 1;
  // The search ends sooner once it has settled, and later only if it has no grammar yet.
  Work budget = kWorkPerEffort;
  // Whether to look for slips and for a challenger, and to set the three flags of Findings.
  bool advise = true;
  // Grammars to start from, such as an earlier guess. They need not agree with the sample.
  std::vector<Grammar> hints;
};

// Words whose absence makes the cover larger, and the smaller grammar of the sample with them.
struct Omission {
  Words words;
  Grammar grammar;
  bool likely = false;  // Otherwise the gain is slight: worth a question, not a claim.
};

// A grammar of similar size that agrees with the sample too, and a shortest word that tells it apart.
struct Rival {
  Grammar grammar;
  Word word;
  bool accepts = false;  // Whether it is the rival that generates the word.
};

// A listed word that is probably mistyped or mislabelled, and the grammar of the sample without it.
struct Suspect {
  Word word;
  bool accepted = false;  // Its label in the sample.
  Grammar grammar;
  Words forgotten;  // That grammar may need one more word: the one that was meant.
};

struct Findings {
  Grammar grammar;
  bool complete = false;    // It has no unlisted word up to the length of the longest accepted one.
  bool only_lists = false;  // It generates the accepted words alone, and is hardly smaller than their list.
  bool smallest = false;    // It is complete, and every smaller grammar of its form has been ruled out.
  std::vector<Suspect> suspects;
  std::optional<Omission> omission;
  std::vector<Rival> rivals;  // The one whose word is most worth asking about first.
};

// Hears of each grammar that agrees with the sample and is better than all before it.
using OnImprovement = std::function<void(const Grammar&)>;

// The result is the last improvement reported.
Task<Findings> search(const Sample& sample, SearchOptions options, Runtime& runtime, OnImprovement improved);

}  // namespace covergram
