#include "search/evaluate/evaluator.hpp"

#include <algorithm>
#include <utility>

namespace covergram {
namespace {

// Short words weigh most, because the rules that explain them go on to explain the long ones. Each
// length weighs a fixed share of the one before, divided among its words.
std::vector<int> weigh(const Words& words) {
  std::vector<int> weights;
  double share = 1 << 24;
  for (auto first = words.begin(); first != words.end(); share *= 0.7) {
    const auto last =
        std::find_if(first, words.end(), [&](const Word& word) { return word.size() > first->size(); });
    weights.insert(weights.end(), last - first,
                   1 + static_cast<int>(share / static_cast<double>(last - first)));
    first = last;
  }
  return weights;
}

std::span<const Word> complete_part(const Sample& workset) {
  const auto is_short = [&](const Word& word) { return length(word) <= workset.depth; };
  return {workset.accepted.begin(), std::ranges::partition_point(workset.accepted, is_short)};
}

std::vector<Example> examples_of(const Sample& workset, const std::vector<int>& weights, const Words& noise) {
  std::vector<Example> examples;

  for (std::size_t at = complete_part(workset).size(); at < workset.accepted.size(); ++at) {
    examples.push_back({workset.accepted[at], Example::Kind::accepted, weights[at]});
  }
  for (const Word& word : workset.rejected) examples.push_back({word, Example::Kind::rejected});

  for (const Word& word : noise) examples.push_back({word, Example::Kind::noise});
  return examples;
}

}  // namespace

Evaluator::Evaluator(const Sample& workset, const Words& noise, int tolerance, Runtime& runtime)
    : accepted_(workset.accepted),
      weights_(weigh(accepted_)),
      lexicon_(complete_part(workset), weights_, workset.depth),
      base_(lexicon_, tolerance, runtime),
      spare_(lexicon_, tolerance, runtime),
      examples_(examples_of(workset, weights_, noise), runtime) {}

std::optional<Evaluation> Evaluator::evaluate(const Draft& draft) {
  return with_examples(draft, spare_.derive(draft));
}

bool Evaluator::is_complete(const Evaluation& evaluation) const {
  return std::cmp_equal(evaluation.covered, accepted_.size());
}

void Evaluator::adopt(const Draft& draft) { base_.derive(draft); }

std::optional<Evaluation> Evaluator::evaluate_extension(const Draft& draft) {
  const Variable head = draft.head(draft.rules() - 1);
  const Cells body = draft.body(draft.rules() - 1);
  return base_.keeps_horizons(head, body) ? with_examples(draft, base_.try_rule(head, body))
                                          : evaluate(draft);
}

std::vector<WordView> Evaluator::shortest_uncovered(const Draft& draft) {
  std::vector<WordView> words;
  for (int word = 0; word < lexicon_.size(); ++word) {
    if (!words.empty() && accepted_[word].size() > words.front().size()) break;
    if (!base_.covers(word)) words.emplace_back(accepted_[word]);
  }
  if (words.empty() && with_examples(draft, Evaluation{})) {
    words = examples_.uncovered();
    std::erase_if(words, [shortest = words.empty() ? 0 : words.front().size()](WordView word) {
      return word.size() > shortest;
    });
  }
  return words;
}

std::optional<Evaluation> Evaluator::with_examples(const Draft& draft, std::optional<Evaluation> evaluation) {
  if (evaluation && !examples_.empty() && !examples_.evaluate(draft, *evaluation)) return std::nullopt;
  return evaluation;
}

}  // namespace covergram
