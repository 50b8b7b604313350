// Judges drafts on a working set: its complete part by derivation, the rest by parsing.
#pragma once

#include <optional>
#include <vector>

#include "language/sample.hpp"
#include "search/judge/examples.hpp"
#include "search/judge/slice.hpp"

namespace covergram {

class Judge {
 public:
  // Up to `tolerance` words may be missing from the complete part. `noise` is usually empty.
  Judge(const Sample& workset, const Words& noise, int tolerance, Context& context);

  // Nothing, if the draft generates a rejected word.
  std::optional<Verdict> judge(const Draft& draft);
  [[nodiscard]] bool is_complete(const Verdict& verdict) const;

  // Makes a sound draft the base of the calls below.
  void adopt(const Draft& draft);
  [[nodiscard]] Slice& base() { return base_; }
  // As judge, but cheaper, for the base with one more rule at its end.
  std::optional<Verdict> judge_extension(const Draft& draft);
  // The shortest accepted words that the base, which is this draft, does not generate.
  std::vector<WordView> shortest_uncovered(const Draft& draft);

 private:
  std::optional<Verdict> with_examples(const Draft& draft, std::optional<Verdict> verdict);

  Words accepted_;
  std::vector<int> weights_;
  Lexicon lexicon_;
  Slice base_;
  Slice spare_;
  Examples examples_;
};

}  // namespace covergram
