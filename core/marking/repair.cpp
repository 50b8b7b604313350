#include "marking/repair.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <ranges>
#include <utility>

#include "grammar/hash.hpp"
#include "language/trees.hpp"
#include "language/words.hpp"
#include "marking/distance.hpp"
#include "marking/gaps.hpp"

namespace covergram::marking {
namespace {

// Most of a second.
constexpr Work kRepairWork = 160'000'000;
constexpr Work kQuickComparison = kComparisonWork / 16;
constexpr Work kWorkPerSlip = 30;
constexpr Work kWorkPerEdit = 400;
constexpr Work kWorkPerSymbol = 15;
constexpr int kMostEdits = 5;
constexpr std::size_t kNarrowBeam = 3;
constexpr std::size_t kWideBeam = 60;
// Larger answers, and slips in longer rules, have more edits than the budget could try.
constexpr int kLargestAnswer = 3000;
constexpr std::size_t kLongestSlipped = 30;
// How many of the solution's first words are at hand, and how many that a grammar lacks are charted.
constexpr int kExamples = 100;
constexpr int kExamplesForSymbols = 4;
constexpr int kChartedWords = 2;
constexpr int kFillingsPerWord = 2000;

struct Attempt {
  EditedGrammar edited;
  int distance = 0;
};

// What a grammar's witnesses say of the edits that could put them right.
struct Clues {
  DeepComparison comparison;
  Set<int> suspects;              // Only an edit to one of these rules can remove the surplus word.
  std::optional<GapChart> chart;  // Of the missing word.
};

class Repairer {
 public:
  Repairer(const Grammar& answer, const Grammar& solution, const Requirements& requirements, Runtime& runtime)
      : answer_(answer),
        solution_(solution),
        requirements_(requirements),
        runtime_(runtime),
        deadline_(runtime.spent() + kRepairWork),
        keeps_form_(requirements.form && !rule_outside(answer, *requirements.form)),
        distance_(solution, runtime) {}

  Task<std::optional<Repair>> run(DeepComparison comparison);

 private:
  [[nodiscard]] bool is_over() const { return settled_ || runtime_.spent() >= deadline_; }
  [[nodiscard]] Body symbols_to_try() const;
  Task<DeepComparison> compare(const Grammar& grammar);
  void remember(const DeepComparison& comparison);
  Task<int> mistakes(Parser& parser, const std::vector<Difference>& witnesses);
  Task<> beam_search(const DeepComparison& comparison, int most_edits);
  Task<> expand(const EditedGrammar& edited, DeepComparison comparison);
  Task<Clues> find_clues(const Grammar& grammar, DeepComparison comparison);
  Task<> try_slips(const EditedGrammar& edited, const Clues& clues, bool long_shots);
  Task<> fill_gaps(const EditedGrammar& edited, std::optional<int> replaced, bool anywhere);
  Task<> consider(const EditedGrammar& edited, Edit edit, bool is_slip = false);

  const Grammar& answer_;
  const Grammar& solution_;
  const Requirements& requirements_;
  Runtime& runtime_;
  Work deadline_;
  bool keeps_form_;
  Distance distance_;
  Words examples_;  // Of the solution, in shortlex order.
  // The witnesses of every grammar compared so far, and those of the one being edited.
  std::vector<Difference> witnesses_;
  std::vector<Difference> own_witnesses_;
  int own_distance_ = 0;
  bool wide_ = false;
  bool is_last_edit_ = false;  // Then only a whole repair is of use.
  std::vector<Attempt> next_;  // The nearest with one more edit, nearest first.
  std::optional<EditedGrammar> found_;
  bool settled_ = false;  // What was found meets the requirements too.
};

// A terminal that only ever makes a whole right side, as in a class of digits, is left to the charts.
Body Repairer::symbols_to_try() const {
  Set<Symbol> symbols;
  for (const Difference& witness : own_witnesses_) symbols.insert(witness.word.begin(), witness.word.end());
  for (const Word& word : examples_ | std::views::take(kExamplesForSymbols))
    symbols.insert(word.begin(), word.end());
  for (const auto& [head, body] : answer_.rules) {
    symbols.insert(symbol_of(head));
    if (body.size() > 1) symbols.insert(body.begin(), body.end());
  }
  return std::move(symbols).extract();
}

void Repairer::remember(const DeepComparison& comparison) {
  if (comparison.surplus) witnesses_.push_back({*comparison.surplus, true});
  if (!comparison.missing) return;
  witnesses_.push_back({*comparison.missing, false});
  examples_.push_back(*comparison.missing);
  put_in_order(examples_);
}

Task<DeepComparison> Repairer::compare(const Grammar& grammar) {
  DeepComparison comparison = co_await compare_deeply(grammar, solution_, kQuickComparison, runtime_);
  if (comparison.same()) comparison = co_await compare_deeply(grammar, solution_, kComparisonWork, runtime_);
  co_return comparison;
}

// How many of the words the parser's grammar gets wrong in the same way.
Task<int> Repairer::mistakes(Parser& parser, const std::vector<Difference>& witnesses) {
  int count = 0;
  for (const auto& [word, generated] : witnesses) {
    if ((co_await parser.read_until(word, deadline_, runtime_)).value_or(generated) == generated) ++count;
  }
  co_return count;
}

Task<> Repairer::consider(const EditedGrammar& edited, Edit edit, bool is_slip) {
  if (is_over()) co_return;
  EditedGrammar next = edited.after(edit);
  const Grammar& grammar = next.grammar();
  runtime_.spend(kWorkPerEdit + (kWorkPerSymbol * size(grammar)));
  co_await runtime_.checkpoint();
  if (keeps_form_ && rule_outside(grammar, *requirements_.form)) co_return;
  Parser parser(grammar);
  const int left = co_await mistakes(parser, own_witnesses_);
  if (left == std::ssize(own_witnesses_) && !(wide_ && is_slip && !is_last_edit_)) co_return;
  if (left > 0 && is_last_edit_) co_return;

  const std::size_t width = wide_ ? kWideBeam : kNarrowBeam;
  int bound = is_last_edit_ ? 1 : wide_ ? std::numeric_limits<int>::max() : own_distance_;
  if (next_.size() == width) bound = std::min(bound, next_.back().distance);
  int distance = distance_.of(grammar, bound);
  if (distance == 0) distance = co_await mistakes(parser, witnesses_);
  if (distance == 0) {
    const DeepComparison comparison = co_await compare(grammar);
    if (comparison.same()) {
      settled_ = !(co_await find_unmet(grammar, requirements_, runtime_)).any();
      if (settled_ || !found_) found_ = std::move(next);
      co_return;
    }
    remember(comparison);
    distance = 1;
  }
  // Two at the same distance nearly always have the same words, and the first has the plainer edit.
  const auto place = std::ranges::lower_bound(next_, distance, {}, &Attempt::distance);
  if (distance >= bound || (place != next_.end() && place->distance == distance)) co_return;
  next_.insert(place, {std::move(next), distance});
  if (next_.size() > width) next_.pop_back();
}

Task<Clues> Repairer::find_clues(const Grammar& grammar, DeepComparison comparison) {
  Clues clues;
  if (comparison.surplus) {
    const auto trees = co_await quick_trees(grammar, *comparison.surplus, 1, runtime_);
    for (const Tree& tree : trees) {
      for (const TreeNode& node : tree) clues.suspects.insert(node.rule);
    }
  }
  if (comparison.missing && can_chart(grammar, *comparison.missing)) {
    clues.chart = co_await chart_gaps(grammar, *comparison.missing, deadline_, runtime_);
  }
  clues.comparison = std::move(comparison);
  co_return clues;
}

// A long shot is a slip that cannot put both witnesses right.
Task<> Repairer::try_slips(const EditedGrammar& edited, const Clues& clues, bool long_shots) {
  const std::vector<Rule>& rules = edited.grammar().rules;
  const bool lacks = clues.comparison.missing.has_value();
  const Body symbols = symbols_to_try();
  for (int at = 0; at < std::ssize(rules) && !is_over(); ++at) {
    if (rules[at].body.size() > kLongestSlipped) continue;
    const bool may_remove = clues.suspects.contains(at);
    for (Rule& slip : slips_of(rules[at], symbols)) {
      runtime_.spend(kWorkPerSlip);
      const bool may_supply = lacks && (!clues.chart || derives_a_stretch(*clues.chart, slip.body));
      const bool may_mend = (may_remove || !clues.comparison.surplus) && (may_supply || !lacks);
      const bool may_help = !may_mend && !is_last_edit_ && (may_remove || may_supply || wide_);
      if (long_shots ? may_help : may_mend) co_await consider(edited, {at, std::move(slip)}, true);
    }
  }
}

// Tries new rules for the first words that the grammar lacks, once the replaced rule is gone. A word may need
// the new rule several times, and then has no gap: `anywhere` takes every stretch for one.
Task<> Repairer::fill_gaps(const EditedGrammar& edited, std::optional<int> replaced, bool anywhere) {
  const Grammar rest = (replaced ? edited.after({.rule = replaced}) : edited).grammar();
  Parser parser(rest);
  int charted = 0;
  for (const Word& word : Words(examples_)) {
    if (is_over() || charted == kChartedWords || !can_chart(rest, word)) break;
    if (co_await parser.read(word, runtime_)) continue;
    ++charted;
    const GapChart chart = co_await chart_gaps(rest, word, deadline_, runtime_);
    std::vector<Stretch> gaps = anywhere ? std::vector<Stretch>() : chart.gaps;
    for (Variable head = 0; anywhere && head < variable_count(answer_); ++head) {
      for (int from = 0; from <= length(word); ++from) {
        for (int to = from; to <= length(word); ++to) gaps.push_back({head, from, to});
      }
    }
    runtime_.spend(std::ssize(gaps));
    if (replaced) {
      const Variable head = edited.grammar().rules[*replaced].head;
      std::erase_if(gaps, [&](const Stretch& gap) { return gap.variable != head; });
    }
    for (Rule& rule : fillings(chart, gaps, kFillingsPerWord, runtime_)) {
      co_await consider(edited, {replaced, std::move(rule)});
    }
  }
}

// The plainest edits come first, since the first repair found is the one shown.
Task<> Repairer::expand(const EditedGrammar& edited, DeepComparison comparison) {
  const Grammar& grammar = edited.grammar();
  const auto known = std::ssize(witnesses_);
  remember(comparison);
  own_witnesses_.assign(witnesses_.begin() + known, witnesses_.end());
  own_distance_ = distance_.of(grammar, std::numeric_limits<int>::max());
  if (own_distance_ == 0) own_distance_ = static_cast<int>(witnesses_.size()) + 1;

  const Clues clues = co_await find_clues(grammar, std::move(comparison));
  for (const int at : clues.suspects) co_await consider(edited, {.rule = at});
  for (const bool long_shots : {false, true}) {
    co_await try_slips(edited, clues, long_shots);
    if (clues.comparison.missing) co_await fill_gaps(edited, std::nullopt, long_shots);
    for (const int at : clues.suspects) {
      if (!is_over()) co_await fill_gaps(edited, at, long_shots);
    }
  }
}

Task<> Repairer::beam_search(const DeepComparison& comparison, int most_edits) {
  next_.clear();
  is_last_edit_ = false;
  co_await expand(EditedGrammar(answer_), comparison);
  for (int edits = 2; edits <= most_edits && !found_; ++edits) {
    is_last_edit_ = edits == most_edits;
    for (const Attempt& attempt : std::exchange(next_, {})) {
      if (!is_over()) co_await expand(attempt.edited, co_await compare(attempt.edited.grammar()));
    }
  }
}

Task<std::optional<Repair>> Repairer::run(DeepComparison comparison) {
  examples_ =
      (co_await list_words(solution_, {.depth = kLongestCharted, .limit = kExamples}, runtime_)).words;
  co_await beam_search(comparison, kMostEdits);
  const auto repair = [&] {
    return found_.transform([&](const auto& it) { return it.as_repair_of(answer_); });
  };
  const std::optional<Repair> first = repair();
  const int most_edits = first ? static_cast<int>(first->edits.size()) - 1 : kMostEdits;
  if (most_edits < 2) co_return first;
  found_.reset();
  settled_ = false;
  wide_ = true;
  co_await beam_search(comparison, most_edits);
  co_return found_ ? repair() : first;
}

}  // namespace

Task<std::optional<Repair>> find_repair(const Grammar& answer, const Grammar& solution,
                                        const DeepComparison& comparison, const Requirements& requirements,
                                        Runtime& runtime) {
  assert(!comparison.same());
  if (size(answer) > kLargestAnswer) co_return std::nullopt;
  co_return co_await Repairer(answer, solution, requirements, runtime).run(comparison);
}

}  // namespace covergram::marking
