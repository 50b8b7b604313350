// Searches for a small grammar that agrees with a sample.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "steps/context.hpp"

namespace covergram {

enum class Form {
  plain,     // No empty right side, unless the sample has the empty word.
  any,       // Whatever is smallest.
  chomsky,   // A → BC and A → a.
  greibach,  // Wieczorek's (ℓ,2) form with ℓ = lead. Rules are counted, not symbols.
};

// The work of effort 1: about two seconds.
inline constexpr Work kWorkPerEffort = 400'000'000;

struct SearchOptions {
  Form form = Form::plain;
  int lead = 1;
  // The search ends sooner once it has settled, and later only if it has no grammar yet.
  Work budget = kWorkPerEffort;
  bool look_for_omissions = true;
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

struct Findings {
  Grammar grammar;
  std::optional<Omission> omission;
  std::vector<Rival> rivals;  // Smallest first.
};

// Hears of each grammar that agrees with the sample and is better than all before it.
using OnImprovement = std::function<void(const Grammar&)>;

// The result is the last improvement reported.
Task<Findings> search(const Sample& sample, SearchOptions options, Context& context, OnImprovement improved);

}  // namespace covergram
