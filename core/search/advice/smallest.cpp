#include "search/advice/smallest.hpp"

#include <algorithm>
#include <vector>

#include "grammar/hash.hpp"
#include "search/evaluate/evaluator.hpp"
#include "search/evaluate/workset.hpp"

namespace covergram {
namespace {

// A variable whose rules are smaller than this in all has just one, and inlining that shrinks the grammar.
constexpr int kLeastPerVariable = 3;

// Measured: most drafts are refuted at once, or never reached.
constexpr double kWorkPerDraft = 10;

// Each function is true if no draft that it leads to is a cover.
class Enumeration {
 public:
  Enumeration(const Sample& workset, int most_size, int shortest_body, Work deadline, Runtime& runtime)
      : evaluator_(workset, {}, runtime),
        most_size_(most_size),
        shortest_body_(shortest_body),
        deadline_(deadline),
        runtime_(runtime) {
    for (const Word& word : workset.accepted) terminals_.insert(word.begin(), word.end());
  }

  // About how many drafts there are.
  [[nodiscard]] double estimate() const {
    double drafts = 1;
    for (int cell = 0; cell < most_size_; ++cell) drafts *= static_cast<double>(terminals_.size() + 2);
    return drafts;
  }

  // The head's next rule has at least so many symbols.
  bool add_rule(const Draft& draft, Variable head, int shortest) {
    for (int symbols = shortest; symbols < room(draft, head); ++symbols) {
      std::vector<Cell> body;
      if (!spell(draft, head, body, symbols)) return false;
    }
    return true;
  }

 private:
  // The size that is left for the head, once the later variables have their least.
  [[nodiscard]] int room(const Draft& draft, Variable head) const {
    return most_size_ - draft.size() - (kLeastPerVariable * (draft.variables() - 1 - head));
  }

  bool spell(const Draft& draft, Variable head, std::vector<Cell>& body, int symbols) {
    if (std::ssize(body) == symbols) return try_rule(draft, head, body);
    const auto goes_on = [&](const Draft& site, Cell symbol) {
      body.push_back(symbol);
      const bool has_none = spell(site, head, body, symbols);
      body.pop_back();
      return has_none;
    };
    for (const Cell terminal : terminals_) {
      if (!goes_on(draft, terminal)) return false;
    }
    for (Variable variable = 0; variable < draft.variables(); ++variable) {
      if (!goes_on(draft, cell_of(variable))) return false;
    }
    Draft wider = draft;
    const Variable fresh = wider.new_variable();
    return symbols >= room(wider, head) || goes_on(wider, cell_of(fresh));
  }

  bool try_rule(Draft draft, Variable head, Cells body) {
    draft.add(head, {body});
    runtime_.spend(10);
    if (runtime_.spent() > deadline_) return false;
    if (!has_room_for_terminals(draft)) return true;
    const auto evaluation = evaluator_.evaluate(draft);
    if (!evaluation) return true;
    return !evaluator_.is_complete(*evaluation) && add_rule(draft, head, static_cast<int>(body.size())) &&
           (head + 1 == draft.variables() || add_rule(draft, head + 1, shortest_body_));
  }

  // Those that it lacks need a further rule.
  [[nodiscard]] bool has_room_for_terminals(const Draft& draft) const {
    const auto lacking = std::ranges::count_if(terminals_, [&](Cell terminal) {
      for (int rule = 0; rule < draft.rules(); ++rule) {
        if (std::ranges::contains(draft.body(rule), terminal)) return false;
      }
      return true;
    });
    return lacking == 0 || draft.size() + 1 + lacking <= most_size_;
  }

  Evaluator evaluator_;
  Set<Cell> terminals_;
  int most_size_;
  int shortest_body_;
  Work deadline_;
  Runtime& runtime_;
};

}  // namespace

bool has_none_smaller(const Sample& sample, int size, int shortest_body, Work budget, Runtime& runtime) {
  // What has no cover among the shorter words has none among all.
  const Sample workset = first_workset(sample);
  if (workset.accepted.empty() || size > Draft::kMaxVariables) return false;
  Enumeration enumeration(workset, size - 1, shortest_body, runtime.spent() + budget, runtime);
  return enumeration.estimate() * kWorkPerDraft <= static_cast<double>(budget) &&
         enumeration.add_rule(Draft(), kStart, shortest_body);
}

}  // namespace covergram
