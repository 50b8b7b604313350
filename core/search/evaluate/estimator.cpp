#include "search/evaluate/estimator.hpp"

#include <algorithm>

#include "search/draft/plausibility.hpp"
#include "search/evaluate/batch.hpp"
#include "search/parameters.hpp"

namespace covergram {

Estimator::Estimator(const Sample& workset, const DataCost& data_cost, Runtime& runtime)
    : data_cost_(data_cost),
      runtime_(runtime),
      longest_(std::min(static_cast<int>(data_cost.listed().size()) - 1, kLongestSearched)),
      familiar_strings_(data_cost.adjacency().count_strings(longest_)) {
  const auto labelled = static_cast<int>(workset.accepted.size() + workset.rejected.size());
  probes_ =
      data_cost.adjacency().unlabelled_strings(workset, std::max(kLanes - labelled, kLanes / 2), probed_);
  all_strings_[0] = 1;
  for (int length = 1; length <= longest_; ++length)
    all_strings_[length] = all_strings_[length - 1] * data_cost.alphabet_size();
  static_cast<void>(data_cost.of_counts(all_strings_, worths_));
  runtime.spend(50'000);
}

// The derivations of one length from a right side. It moves the row past those of the side's beginnings.
inline double Estimator::count_body(Cells body, int length, std::span<const Bits> lengths, Counts*& row,
                                    Work& work) const {
  // Terminals add only their number, so the rows are those of the variables.
  const auto variables = static_cast<int>(std::ranges::count_if(body, is_variable));
  const int left = length - (static_cast<int>(body.size()) - variables);
  const Counts* before = nullptr;
  for (const Cell symbol : body) {
    if (!is_variable(symbol)) continue;
    const Counts& own = of_variable_[variable_of(symbol)];
    if (before != nullptr && left >= 0) {
      double sum = 0;
      for (const int part : each(lengths[variable_of(symbol)] & up_to(left)))
        sum += (*before)[left - part] * own[part];
      (*row)[left] = sum;
      work += 1 + (left / 3);
    }
    before = before == nullptr ? &own : row++;
  }
  if (before == nullptr) return left == 0 ? 1 : 0;
  return left < 0 ? 0 : (*before)[left];
}

// A rule is read after those that were added later, which it mostly uses. Where that order fails, through a
// rule whose other symbols all vanish, a second pass catches up, and a cycle is gone round only once.
const Estimator::Counts& Estimator::count_derivations(const Draft& draft) {
  const auto is_chain = [&](int rule) {
    const Cells body = draft.body(rule);
    return body.empty() || (body.size() == 1 && is_variable(body.front()));
  };
  int passes = 1;
  for (int rule = 0; rule < draft.rules(); ++rule) passes += is_chain(rule) && passes < 3 ? 1 : 0;
  std::array<Bits, Draft::kMaxVariables> lengths{};
  Work work = 0;
  for (int length = 0; length <= longest_; ++length) {
    for (Variable variable = 0; variable < draft.variables(); ++variable) of_variable_[variable][length] = 0;
    for (int pass = 0; pass < passes; ++pass) {
      std::array<double, Draft::kMaxVariables> sums{};
      Counts* row = of_beginning_.data();
      for (int rule = 0; rule < draft.rules(); ++rule)
        sums[draft.head(rule)] += count_body(draft.body(rule), length, lengths, row, work);
      for (Variable variable = 0; variable < draft.variables(); ++variable) {
        of_variable_[variable][length] = std::min(sums[variable], all_strings_[length]);
        lengths[variable] |= sums[variable] > 0 ? bit(length) : 0;
      }
      work += draft.size() / 2;
    }
  }
  runtime_.spend(work);
  return of_variable_[kStart];
}

int Estimator::estimate(const Draft& draft, const Generated& generated, Evaluation& evaluation) {
  const double new_pairs = data_cost_.adjacency().new_pairs(draft);
  const Counts& derivations = count_derivations(draft);
  Counts counts;
  double words = 1;
  double derived = 1;
  for (int length = 0; length <= longest_; ++length) {
    if (length <= probed_) {
      counts[length] = data_cost_.listed()[length] + generated.probes[length];
      words += counts[length];
      derived += derivations[length];
    } else {
      const double most = new_pairs > 0 ? all_strings_[length] : familiar_strings_[length];
      counts[length] = std::min(most, derivations[length] * std::min(1.0, words / derived));
    }
  }
  Counts each{};
  evaluation.implausibility = implausibility(draft);
  const double prior = evaluation.implausibility + data_cost_.of_novelty(draft, new_pairs);
  evaluation.estimate =
      static_cast<int>(prior + data_cost_.of_counts(std::span(counts).first(longest_ + 1), each));
  double spent = prior;
  for (int length = 0; length <= longest_; ++length) spent += generated.examples[length] * each[length];
  evaluation.merit -= static_cast<int>(spent);
  evaluation.progress = static_cast<int>(evaluation.merit);
  runtime_.spend(100 + (6 * draft.size()));
  return new_pairs > 0 ? 0 : probed_;
}

}  // namespace covergram
