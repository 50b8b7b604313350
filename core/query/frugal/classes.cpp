#include "query/frugal/classes.hpp"

#include <algorithm>
#include <utility>

#include "grammar/order.hpp"
#include "grammar/simplify.hpp"
#include "query/marks.hpp"

namespace covergram::query {
namespace {

constexpr std::size_t kSmallestClass = 4;
constexpr Work kBudget = 30'000'000;
constexpr Work kWorkPerSymbol = 20;

Work work_of(const Sample& sample) {
  Work symbols = 0;
  for (const Words* words : {&sample.accepted, &sample.rejected}) {
    for (const Word& word : *words) symbols += length(word) + 1;
  }
  return kWorkPerSymbol * symbols;
}

// The sets of symbols that fill the same gap in accepted words, the largest first.
Words fillers_of(const Words& accepted) {
  Map<Word, Word> by_gap;
  for (const Word& word : accepted) {
    for (std::size_t at = 0; at < word.size(); ++at) by_gap[Word(word).replace(at, 1, 1, kHole)] += word[at];
  }
  Words fillers;
  for (const auto& [gap, symbols] : by_gap) {
    if (symbols.size() >= kSmallestClass) fillers.push_back(symbols);
  }
  put_in_order(fillers);
  std::ranges::reverse(fillers);
  return fillers;
}

}  // namespace

Task<SymbolClasses> SymbolClasses::of(const Sample& sample, Runtime& runtime) {
  SymbolClasses found;
  const Work work = work_of(sample);
  const Work deadline = runtime.spent() + kBudget;
  if (work > kBudget / 20) co_return found;
  for (const Word& fillers : fillers_of(sample.accepted)) {
    for (std::size_t first = 0; first + kSmallestClass <= fillers.size(); ++first) {
      if (found.class_of_.contains(fillers[first])) continue;
      SymbolClasses tried = found;
      tried.classes_.emplace_back();
      for (const Terminal terminal : fillers.substr(first)) {
        if (runtime.spent() > deadline) co_return found;
        if (!tried.class_of_.try_emplace(terminal, found.classes_.size()).second) continue;
        tried.classes_.back() += terminal;
        if (!tried.suit(sample)) {
          tried.classes_.back().pop_back();
          tried.class_of_.erase(terminal);
        }
        runtime.spend(work);
        co_await runtime.checkpoint();
      }
      if (tried.classes_.back().size() >= kSmallestClass) found = std::move(tried);
    }
  }
  co_return found;
}

// No rejected word may look like an accepted one, and up to the depth all that do must be accepted.
bool SymbolClasses::suit(const Sample& sample) const {
  Map<Word, int> alike;
  for (const Word& word : sample.accepted) ++alike[narrowed(word)];
  for (const auto& [word, count] : alike) {
    if (length(word) > sample.depth) continue;
    double all = 1;
    for (const Terminal terminal : word) {
      if (class_of_.contains(terminal)) all *= length(classes_[class_of_.at(terminal)]);
    }
    if (count < all) return false;
  }
  return std::ranges::none_of(sample.rejected,
                              [&](const Word& word) { return alike.contains(narrowed(word)); });
}

Terminal SymbolClasses::first_of(Terminal terminal) const {
  const auto found = class_of_.find(terminal);
  return found == class_of_.end() ? terminal : classes_[found->second].front();
}

Word SymbolClasses::narrowed(Word word) const {
  for (Terminal& terminal : word) terminal = first_of(terminal);
  return word;
}

Sample SymbolClasses::narrowed(Sample sample) const {
  for (Words* words : {&sample.accepted, &sample.rejected}) {
    for (Word& word : *words) word = narrowed(std::move(word));
    put_in_order(*words);
  }
  return sample;
}

Grammar SymbolClasses::narrowed(Grammar grammar) const {
  if (classes_.empty()) return grammar;
  for (Rule& rule : grammar.rules) {
    for (Symbol& symbol : rule.body) {
      if (!is_variable(symbol)) symbol = first_of(static_cast<Terminal>(symbol));
    }
  }
  return simplify(std::move(grammar));
}

Grammar SymbolClasses::widened(Grammar grammar) const {
  if (classes_.empty()) return grammar;
  for (Variable fresh = variable_count(grammar); const Word& members : classes_) {
    for (Rule& rule : grammar.rules)
      std::ranges::replace(rule.body, Symbol{members.front()}, symbol_of(fresh));
    for (const Terminal member : members) grammar.rules.push_back({fresh, {member}});
    ++fresh;
  }
  return in_reading_order(simplify(std::move(grammar)));
}

}  // namespace covergram::query
