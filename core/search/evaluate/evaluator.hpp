// Evaluates drafts on a working set: its complete part by derivation, the rest by parsing.
#pragma once

#include <optional>
#include <vector>

#include "language/sample.hpp"
#include "search/evaluate/estimator.hpp"
#include "search/evaluate/examples.hpp"
#include "search/evaluate/slice.hpp"

namespace covergram {

// How drafts are evaluated beyond the words that they cover.
struct Criteria {
  Tolerance tolerance;
  const DataCost* data_cost = nullptr;  // If given, it is estimated for each draft.
};

class Evaluator {
 public:
  Evaluator(const Sample& workset, const Criteria& criteria, Runtime& runtime);

  // Nothing, if the draft generates a rejected word.
  std::optional<Evaluation> evaluate(const Draft& draft);
  // Whether it covers every accepted word, but for one that may be doubted.
  [[nodiscard]] bool is_complete(const Evaluation& evaluation) const;

  // Makes a sound draft the base of the calls below.
  void adopt(const Draft& draft);
  [[nodiscard]] Slice& base() { return base_; }
  // As evaluate, but cheaper, for the base with one more rule at its end.
  std::optional<Evaluation> evaluate_extension(const Draft& draft);
  // The shortest accepted words that the base, which is this draft, does not generate. If a word may be
  // doubted, there are at least two, so that the search can get past it.
  std::vector<WordView> shortest_uncovered(const Draft& draft);

 private:
  std::optional<Evaluation> with_examples(const Draft& draft, std::optional<Evaluation> evaluation);
  [[nodiscard]] int doubted(const Evaluation& evaluation) const;

  Words accepted_;
  Runtime& runtime_;
  Tolerance tolerance_;
  std::optional<Estimator> estimator_;
  std::vector<int> weights_;
  Lexicon lexicon_;
  Slice base_;
  Slice spare_;
  Examples examples_;
};

}  // namespace covergram
