#include "marking/mark.hpp"

#include <algorithm>

#include "language/trees.hpp"
#include "language/words.hpp"
#include "marking/gaps.hpp"

namespace covergram::marking {
namespace {

constexpr int kRightWords = 50;
constexpr Work kWorkPerSymbol = 30;
constexpr Work kWorkForFault = 20'000'000;

// Of the rules in a surplus word's tree, the one that the fewest of the solution's first words use.
Task<Fault> least_trusted_rule(const Grammar& answer, const Grammar& solution, const Tree& surplus,
                               Runtime& runtime) {
  const Work deadline = runtime.spent() + kWorkForFault;
  const Listing right =
      co_await list_words(solution, {.depth = kLongestCharted, .limit = kRightWords}, runtime);
  std::vector<int> uses(answer.rules.size());
  for (const Word& word : right.words) {
    if (runtime.spent() >= deadline) break;
    runtime.spend(kWorkPerSymbol * size(answer));
    const auto trees = co_await quick_trees(answer, word, 1, runtime);
    for (const Tree& tree : trees) {
      for (const TreeNode& node : tree) ++uses[node.rule];
    }
  }
  const int rule = std::ranges::min(surplus, {}, [&](const TreeNode& node) { return uses[node.rule]; }).rule;
  co_return Fault{answer.rules[rule].head, rule};
}

// The variable of the narrowest gap. There is always one, for the start over the whole word.
Task<Fault> nearest_gap(const Grammar& answer, const Word& missing, Runtime& runtime) {
  const GapChart chart = co_await chart_gaps(answer, missing, runtime.spent() + kWorkForFault, runtime);
  const auto gap =
      std::ranges::min_element(chart.gaps, {}, [](const Stretch& it) { return it.to - it.from; });
  co_return Fault{gap == chart.gaps.end() ? kStart : gap->variable};
}

}  // namespace

Task<Marks> mark(const Grammar& answer, const Grammar& solution, const Requirements& requirements,
                 bool with_repair, Runtime& runtime) {
  Marks marks{.comparison = co_await compare_deeply(answer, solution, kComparisonWork, runtime)};
  marks.unmet = co_await find_unmet(answer, requirements, runtime);
  const DeepComparison& comparison = marks.comparison;
  if (comparison.surplus) {
    const auto trees = co_await quick_trees(answer, *comparison.surplus, 1, runtime);
    if (!trees.empty()) marks.surplus_tree = trees.front();
  }
  if (!with_repair || comparison.same()) co_return marks;

  marks.repair = co_await find_repair(answer, solution, comparison, requirements, runtime);
  if (marks.repair) {
    const auto& [rule, to] = marks.repair->edits.front();
    marks.fault = {rule ? answer.rules[*rule].head : to->head, rule};
  } else if (marks.surplus_tree) {
    marks.fault = co_await least_trusted_rule(answer, solution, *marks.surplus_tree, runtime);
  } else if (comparison.missing && can_chart(answer, *comparison.missing)) {
    marks.fault = co_await nearest_gap(answer, *comparison.missing, runtime);
  }
  co_return marks;
}

}  // namespace covergram::marking
