// Judges drafts on a working set: its complete part by derivation, the rest by parsing.
#pragma once

#include <optional>
#include <vector>

#include "language/sample.hpp"
#include "search/evaluate/examples.hpp"
#include "search/evaluate/slice.hpp"

namespace covergram {

class Evaluator {
 public:
  // Up to `tolerance` words may be missing from the complete part. `noise` is usually empty.
  Evaluator(const Sample& workset, const Words& noise, int tolerance, Runtime& runtime);

  // Nothing, if the draft generates a rejected word.
  std::optional<Evaluation> evaluate(const Draft& draft);
  [[nodiscard]] bool is_complete(const Evaluation& evaluation) const;

  // Makes a sound draft the base of the calls below.
  void adopt(const Draft& draft);
  [[nodiscard]] Slice& base() { return base_; }
  // As judge, but cheaper, for the base with one more rule at its end.
  std::optional<Evaluation> evaluate_extension(const Draft& draft);
  // The shortest accepted words that the base, which is this draft, does not generate.
  std::vector<WordView> shortest_uncovered(const Draft& draft);

 private:
  std::optional<Evaluation> with_examples(const Draft& draft, std::optional<Evaluation> evaluation);

  Words accepted_;
  std::vector<int> weights_;
  Lexicon lexicon_;
  Slice base_;
  Slice spare_;
  Examples examples_;
};

}  // namespace covergram
