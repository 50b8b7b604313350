#include "query/frugal/assumption.hpp"

#include <algorithm>

#include "language/compare.hpp"
#include "language/parser.hpp"
#include "language/words.hpp"
#include "query/parameters.hpp"

namespace covergram::query {

Task<> Assumption::test(Word word, bool accepted, Runtime& runtime) {
  if (length(word) > depth_) co_return;
  Parser parser(grammar_);
  if (co_await parser.read(word, runtime) == accepted) co_return;
  ++disappointments_;
  depth_ = kNoDepth;
}

Task<> Assumption::trust(const Grammar& refuted, Word counterexample, Runtime& runtime) {
  if (!param::use_shortest_counterexamples || !trusts_counterexamples()) co_return;
  const int shorter = length(counterexample) - 1;
  // If the guess went against an earlier counterexample's labels, one of the two was not a shortest.
  if (!grammar_.rules.empty() &&
      (co_await compare(refuted, grammar_, std::min(shorter, depth_), runtime)).difference) {
    disappointments_ = param::most_disappointments;
    depth_ = kNoDepth;
  } else if (shorter >= depth_) {
    grammar_ = refuted;
    depth_ = shorter;
  }
}

bool Assumption::trusts_counterexamples() const { return disappointments_ < param::most_disappointments; }

Task<Sample> Assumption::added_to(Sample facts, Runtime& runtime) const {
  if (depth_ <= facts.depth) co_return facts;
  Words words =
      (co_await list_words(grammar_, {.depth = depth_, .limit = param::most_assumed_words}, runtime)).words;
  const int complete = std::ssize(words) < param::most_assumed_words ? depth_ : length(words.back()) - 1;
  facts.depth = std::max(facts.depth, complete);
  std::erase_if(words, [&](const Word& word) { return length(word) > complete; });
  std::erase_if(facts.rejected, [&](const Word& word) { return length(word) <= complete; });
  facts.accepted.insert(facts.accepted.end(), words.begin(), words.end());
  put_in_order(facts.accepted);
  co_return facts;
}

}  // namespace covergram::query
