#include "search/strategy/patience.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "search/evaluate/evaluator.hpp"
#include "search/parameters.hpp"

namespace covergram {

Patience::Patience(const Verifier& verifier, Runtime& runtime)
    : verifier_(verifier), runtime_(runtime), symbols_(symbol_count(verifier.sample().accepted)) {}

void Patience::note(Work work, bool improved) {
  spent_ += work;
  if (improved) spent_to_improve_ = spent_;
}

bool Patience::has_run_out(double factor) {
  const Sample& sample = verifier_.sample();
  const double waited = static_cast<double>(spent_ - spent_to_improve_) / factor;
  const double size = std::min(verifier_.best_rank() + verifier_.leeway(), Draft::kMaxSize);
  const double cube = size * size * size;
  // What took long to find suggests more of its kind.
  const double so_far = param::patience_factor * static_cast<double>(spent_to_improve_);
  if (has_examples(sample))
    return waited > std::min(so_far + (param::patience_for_examples * cube), param::most_patience);

  const Incumbents& incumbents = verifier_.incumbents();
  const double shrinking = 1.0 * kUnit * symbols_ / std::max(incumbents.best().legibility_cost, 1);
  const double wait =
      so_far + std::min(param::patience * cube * size, param::patience_per_shrinking * shrinking);
  if (waited > wait) return true;
  if (waited <= std::min(param::patience_if_foreseen * wait, param::most_patience_if_foreseen)) return false;
  if (std::exchange(judged_, incumbents.improvements()) != incumbents.improvements())
    has_foreseen_ = has_foreseen(incumbents.best().grammar, sample, runtime_);
  return has_foreseen_;
}

bool has_foreseen(const Grammar& grammar, const Sample& sample, Runtime& runtime) {
  // Two lengths, since odd and even ones often differ.
  Sample shorter{.depth = std::min(sample.depth - 2, kLongestSearched)};
  if (std::ssize(sample.accepted) > param::most_complete_words)
    shorter.depth = std::min(shorter.depth, length(sample.accepted[param::most_complete_words]) - 1);
  const auto is_within = [&](const Word& word) { return length(word) <= shorter.depth; };
  shorter.accepted.assign(sample.accepted.begin(), std::ranges::partition_point(sample.accepted, is_within));
  const auto draft = Draft::of(grammar);
  if (!draft || shorter.accepted.empty()) return false;
  Evaluator evaluator(shorter, {}, runtime);
  return std::ranges::none_of(std::views::iota(0, draft->rules()), [&](int rule) {
    const auto without = evaluator.evaluate(draft->without(rule));
    return without && evaluator.is_complete(*without);
  });
}

}  // namespace covergram
