#include "search/evaluate/evaluator.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "search/draft/cost_model.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// With no estimator, each length weighs a fixed share of the one before, divided among its words.
std::vector<int> weigh(const Words& words, const std::optional<Estimator>& estimator) {
  std::vector<int> weights;
  double share = 1 << 24;
  for (auto first = words.begin(); first != words.end(); share *= param::length_decay) {
    const auto last =
        std::find_if(first, words.end(), [&](const Word& word) { return word.size() > first->size(); });
    const int weight = 1 + static_cast<int>(share / static_cast<double>(last - first));
    weights.insert(weights.end(), last - first, estimator ? estimator->worth(length(*first)) : weight);
    first = last;
  }
  return weights;
}

std::span<const Word> complete_part(const Sample& workset) {
  const auto is_short = [&](const Word& word) { return length(word) <= workset.depth; };
  return {workset.accepted.begin(), std::ranges::partition_point(workset.accepted, is_short)};
}

std::vector<Example> examples_of(const Sample& workset, const std::vector<int>& weights,
                                 const std::optional<Estimator>& estimator) {
  std::vector<Example> examples;
  for (std::size_t at = complete_part(workset).size(); at < workset.accepted.size(); ++at) {
    examples.push_back({workset.accepted[at], Example::Kind::accepted, weights[at]});
  }
  for (const Word& word : workset.rejected) examples.push_back({word, Example::Kind::rejected});
  if (!estimator) return examples;
  for (const Word& word : estimator->probes()) examples.push_back({word, Example::Kind::probe});
  return examples;
}

}  // namespace

Evaluator::Evaluator(const Sample& workset, const Criteria& criteria, Runtime& runtime)
    : accepted_(workset.accepted),
      runtime_(runtime),
      tolerance_(criteria.tolerance),
      estimator_(criteria.data_cost != nullptr
                     ? std::make_optional<Estimator>(workset, *criteria.data_cost, runtime)
                     : std::nullopt),
      weights_(weigh(accepted_, estimator_)),
      lexicon_(complete_part(workset), weights_, workset.depth),
      base_(lexicon_, tolerance_.forgotten, runtime),
      spare_(lexicon_, tolerance_.forgotten, runtime),
      examples_(examples_of(workset, weights_, estimator_), tolerance_, runtime) {
  assert(accepted_.empty() || length(accepted_.back()) <= kLongestSearched);
}

std::optional<Evaluation> Evaluator::evaluate(const Draft& draft) {
  return with_examples(draft, spare_.derive(draft));
}

int Evaluator::doubted(const Evaluation& evaluation) const {
  return static_cast<int>(accepted_.size()) - evaluation.covered + evaluation.contradicted;
}

bool Evaluator::is_complete(const Evaluation& evaluation) const {
  return doubted(evaluation) <= (tolerance_.doubtful ? 1 : 0);
}

void Evaluator::adopt(const Draft& draft) { base_.derive(draft); }

std::optional<Evaluation> Evaluator::evaluate_extension(const Draft& draft) {
  const Variable head = draft.head(draft.rules() - 1);
  const Cells body = draft.body(draft.rules() - 1);
  return base_.keeps_horizons(head, body) ? with_examples(draft, base_.try_rule(head, body))
                                          : evaluate(draft);
}

std::vector<WordView> Evaluator::shortest_uncovered(const Draft& draft) {
  const std::size_t least = tolerance_.doubtful ? 2 : 1;
  std::vector<WordView> words;
  const auto has_enough = [&](WordView next) {
    return words.size() >= least && next.size() > words.back().size();
  };
  for (int word = 0; word < lexicon_.size() && !has_enough(accepted_[word]); ++word) {
    if (!base_.covers(word)) words.emplace_back(accepted_[word]);
  }
  if (Evaluation unused; words.size() < least && !examples_.empty() && examples_.evaluate(draft, unused)) {
    for (const WordView word : examples_.uncovered()) {
      if (!has_enough(word)) words.push_back(word);
    }
  }
  return words;
}

std::optional<Evaluation> Evaluator::with_examples(const Draft& draft, std::optional<Evaluation> evaluation) {
  if (!evaluation || (!examples_.empty() && !examples_.evaluate(draft, *evaluation))) return std::nullopt;
  evaluation->progress = evaluation->covered;
  evaluation->merit -= std::int64_t{evaluation->surplus} * (estimator_ ? kUnit : param::surplus_demerit);
  if (estimator_) {
    const int known = estimator_->estimate(draft, examples_.generated(), *evaluation);
    // Until a draft is complete, the rule that would make it symmetric may be still to come.
    if (is_complete(*evaluation))
      evaluation->estimate += examples_.asymmetry_cost(estimator_->symmetries(), known, runtime_);
  }
  if (doubted(*evaluation) == 1 && tolerance_.doubtful) evaluation->slip_cost = param::doubtful_cost;
  return evaluation;
}

}  // namespace covergram
