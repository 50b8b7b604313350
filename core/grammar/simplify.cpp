#include "grammar/simplify.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/lengths.hpp"
#include "grammar/order.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

// Ends a right side in a flattened list of them. No terminal or variable has this number.
constexpr Symbol kEndOfBody = 1 << 20;

// The variable's right sides in terms of classes, as one comparable list.
Body outline(const Grammar& grammar, const std::vector<int>& rules, const std::vector<Variable>& classes) {
  std::vector<Body> bodies;
  for (const int at : rules) {
    for (Symbol& symbol : bodies.emplace_back(grammar.rules[at].body)) {
      if (is_variable(symbol)) symbol = symbol_of(classes[variable_of(symbol)]);
    }
  }
  sort_stably(bodies);
  bodies.erase(std::ranges::unique(bodies).begin(), bodies.end());
  Body flat;
  for (const Body& body : bodies) {
    flat.insert(flat.end(), body.begin(), body.end());
    flat.push_back(kEndOfBody);
  }
  return flat;
}

// Inlines variables one at a time, each after those that it uses, keeping the counts up to date.
class Inliner {
 public:
  explicit Inliner(Grammar grammar) : bodies_(variable_count(grammar)), uses_(bodies_.size()) {
    for (Rule& rule : grammar.rules) {
      count(rule.body, 1);
      bodies_[rule.head].push_back(std::move(rule.body));
    }
  }

  Grammar run(const std::vector<Variable>& order) {
    // A variable is open once its own rules are final; only then may it be copied elsewhere.
    open_.resize(bodies_.size());
    for (const Variable head : order) {
      std::vector<Body> waiting = std::exchange(bodies_[head], {});
      std::ranges::reverse(waiting);
      while (!waiting.empty()) {
        Body body = std::move(waiting.back());
        waiting.pop_back();
        if (!expand(body, waiting)) bodies_[head].push_back(std::move(body));
      }
      open_[head] = head != kStart && std::ranges::none_of(bodies_[head], [&](const Body& body) {
                      return std::ranges::count(body, symbol_of(head)) > 0;
                    });
    }
    Grammar result;
    for (Variable head = 0; auto& bodies : bodies_) {
      for (Body& body : bodies) result.rules.push_back({head, std::move(body)});
      ++head;
    }
    return result;
  }

 private:
  void count(const Body& body, int change) {
    for (const Symbol symbol : body) {
      if (is_variable(symbol)) uses_[variable_of(symbol)] += change;
    }
  }

  bool needless(Symbol symbol, const Body& user) {
    if (!is_variable(symbol) || !open_[variable_of(symbol)]) return false;
    const auto& bodies = bodies_[variable_of(symbol)];
    const Usage usage{.rules = static_cast<int>(bodies.size()),
                      .symbols = static_cast<int>(bodies.front().size()),
                      .uses = uses_[variable_of(symbol)],
                      .user_size = 1 + static_cast<int>(user.size())};
    return inlining_growth(usage) <= 0;
  }

  // Replaces the body by one for each rule of its first needless variable, if it has one.
  bool expand(const Body& body, std::vector<Body>& into) {
    const auto hole = std::ranges::find_if(body, [&](Symbol symbol) { return needless(symbol, body); });
    if (hole == body.end()) return false;
    const Variable variable = variable_of(*hole);
    for (const Body& filling : bodies_[variable]) {
      Body& filled = into.emplace_back(body.begin(), hole);
      filled.insert(filled.end(), filling.begin(), filling.end());
      filled.insert(filled.end(), hole + 1, body.end());
      count(filled, 1);
    }
    count(body, -1);
    if (uses_[variable] == 0) {
      for (const Body& filling : std::exchange(bodies_[variable], {})) count(filling, -1);
    }
    return true;
  }

  std::vector<std::vector<Body>> bodies_;
  std::vector<int> uses_;
  std::vector<bool> open_;
};

// While the start's only rule is S → A, A may as well start.
Grammar skip_idle_start(Grammar grammar) {
  const auto starts = [](const Rule& rule) { return rule.head == kStart; };
  if (std::ranges::count_if(grammar.rules, starts) != 1) return grammar;
  const Body& body = std::ranges::find_if(grammar.rules, starts)->body;
  if (body.size() != 1 || !is_variable(body.front())) return grammar;
  std::vector<Variable> names(variable_count(grammar));
  std::iota(names.begin(), names.end(), 0);
  names[variable_of(body.front())] = kStart;
  return trim(renamed(std::move(grammar), names));
}

}  // namespace

Grammar trim(Grammar grammar) {
  const auto shortest = shortest_words(grammar);
  const auto contexts = shortest_contexts(grammar, shortest);
  Set<Body> seen;
  std::erase_if(grammar.rules, [&](const Rule& rule) {
    if (contexts[rule.head] == kNever || shortest_word(rule.body, shortest) == kNever) return true;
    if (rule.body.size() == 1 && rule.body.front() == symbol_of(rule.head)) return true;
    Body key = rule.body;
    key.push_back(rule.head);
    return !seen.insert(std::move(key)).second;
  });
  std::vector<Variable> names;
  names.reserve(contexts.size());
  for (Variable next = 0; const int context : contexts) names.push_back(context == kNever ? 0 : next++);
  return renamed(std::move(grammar), names);
}

// Moore's refinement: all variables start in one class, which splits until each class has one outline.
Grammar merge_twins(Grammar grammar) {
  const auto rules = rules_by_head(grammar);
  std::vector<Variable> classes(rules.size());
  for (std::size_t count = 1;;) {
    Map<Body, Variable> outlines;
    std::vector<Variable> finer;
    finer.reserve(rules.size());
    for (const auto& own : rules) {
      Body key = outline(grammar, own, classes);
      key.push_back(classes[finer.size()]);
      finer.push_back(outlines.try_emplace(std::move(key), outlines.size()).first->second);
    }
    classes = std::move(finer);
    if (outlines.size() == rules.size() || outlines.size() == std::exchange(count, outlines.size())) break;
  }
  return trim(renamed(std::move(grammar), classes));
}

Grammar inline_needless(Grammar grammar) {
  grammar = skip_idle_start(trim(std::move(grammar)));
  const auto order = bottom_up(grammar);
  return trim(Inliner(std::move(grammar)).run(order));
}

Grammar simplify(Grammar grammar) {
  for (std::pair before{kNever, 0};;) {
    grammar = merge_twins(inline_needless(std::move(grammar)));
    const std::pair after{size(grammar), variable_count(grammar)};
    if (after == std::exchange(before, after)) return grammar;
  }
}

}  // namespace covergram
