#include "language/random_words.hpp"

#include <algorithm>
#include <cassert>

#include "grammar/hash.hpp"
#include "grammar/order.hpp"

namespace covergram {
namespace {

constexpr Work kWorkPerChoice = 10;
constexpr Work kWorkPerConvertedSymbol = 100;
// What draw_words may spend on counting trees: a few seconds.
constexpr Work kPatientCounting = 1'000'000'000;
// So many repeats in a row suggest that few words are left to draw.
constexpr int kMostRepeats = 1000;

}  // namespace

RandomWords::RandomWords(const Grammar& grammar, Random& random, Runtime& runtime, Work counting)
    : grammar_(grammar),
      random_(random),
      runtime_(runtime),
      short_(grammar, random, runtime),
      counting_left_(counting - (kWorkPerConvertedSymbol * size(grammar))),
      rules_(rules_by_head(grammar)),
      descents_(rules_.size()) {
  for (std::vector<int>& own : rules_) {
    std::erase_if(own, [&](int at) { return !short_.is_useful(grammar.rules[at]); });
  }
  // Bottom up, a variable that has not had its turn yet lies on a cycle, so its branches are endless.
  std::vector<int> heights(rules_.size(), kLongestWord);
  for (const Variable head : bottom_up(grammar)) {
    int highest = 0;
    for (const int at : rules_[head]) {
      const Body& body = grammar.rules[at].body;
      for (int place = 0; place < std::ssize(body); ++place) {
        if (!is_variable(body[place])) continue;
        const int height = std::min(heights[variable_of(body[place])] + 1, kLongestWord);
        if (height > highest) descents_[head].clear();
        highest = std::max(highest, height);
        if (height == highest) descents_[head].push_back({.rule = at, .place = place});
      }
    }
    heights[head] = highest;
  }
}

std::optional<Word> RandomWords::of_length(int wanted) {
  assert(wanted >= 0);
  if (counting_left_ > 0) {
    if (!uniform_) uniform_.emplace(grammar_);
    const Work deadline = runtime_.spent() + counting_left_;
    uniform_->count_up_to(std::min(wanted, kLongestWord), deadline, runtime_).finish();
    counting_left_ = deadline - runtime_.spent();
  }
  if (!uniform_) return std::nullopt;
  const std::vector<int> lengths = uniform_->lengths(wanted);
  if (lengths.empty() || lengths.front() != wanted) return std::nullopt;
  return uniform_->draw(wanted, random_, runtime_);
}

void RandomWords::spell_loosely(Symbol symbol, int choices, Word& word) {
  for (Body waiting{symbol}; !waiting.empty() && length(word) <= kLongestWord;) {
    const Symbol next = waiting.back();
    waiting.pop_back();
    if (is_variable(next) && choices-- > 0) {
      const Body& body = grammar_.rules[random_.pick(rules_[variable_of(next)])].body;
      waiting.insert(waiting.end(), body.rbegin(), body.rend());
    } else {
      short_.spell(next, word);
    }
  }
}

std::optional<Word> RandomWords::deep(int levels) {
  if (rules_[kStart].empty()) return std::nullopt;
  // In an ambiguous grammar, a word with a varied branch often has a shallow tree too, and one that repeats
  // the same cycle seldom has. So in some words each variable keeps to its last choice, always or mostly.
  const int loyalty = random_.below(4);
  const int side_choices = random_.below(3);
  Map<Variable, int> habits;
  Word word;
  Body waiting;
  Variable variable = kStart;
  for (; levels > 0 && !descents_[variable].empty() && length(word) <= kLongestWord; --levels) {
    const auto [habit, is_new] = habits.try_emplace(variable);
    if (is_new || random_.below(3) >= loyalty) habit->second = random_.below<int>(descents_[variable].size());
    const auto [at, hole] = descents_[variable][habit->second];
    const Body& body = grammar_.rules[at].body;
    for (int place = 0; place < hole; ++place) spell_loosely(body[place], side_choices, word);
    waiting.insert(waiting.end(), body.rbegin(), body.rend() - hole - 1);
    variable = variable_of(body[hole]);
    runtime_.spend(kWorkPerChoice * std::ssize(body));
  }
  spell_loosely(symbol_of(variable), 1 + side_choices, word);
  for (; !waiting.empty(); waiting.pop_back()) spell_loosely(waiting.back(), side_choices, word);
  return length(word) <= kLongestWord ? std::optional(word) : std::nullopt;
}

std::optional<Word> RandomWords::through(int rule) {
  const Rule& chosen = grammar_.rules[rule];
  if (!short_.is_useful(chosen)) return std::nullopt;
  Word word;
  for (const Symbol symbol : chosen.body) short_.spell(symbol, word);
  return short_.in_context(chosen.head, std::move(word));
}

Task<std::optional<Words>> draw_words(const Grammar& grammar, int count, int shortest, int longest,
                                      std::uint64_t seed, Runtime& runtime) {
  UniformWords uniform(grammar);
  co_await uniform.count_up_to(longest, runtime.spent() + kPatientCounting, runtime);
  if (uniform.reach() < longest) co_return std::nullopt;
  const std::vector<int> lengths = uniform.lengths(shortest);
  Random random(seed);
  Set<Word> drawn;
  for (int repeats = 0; !lengths.empty() && std::ssize(drawn) < count && repeats < kMostRepeats;) {
    repeats = drawn.insert(uniform.draw(random.pick(lengths), random, runtime)).second ? 0 : repeats + 1;
    co_await runtime.checkpoint();
  }
  co_return std::move(drawn).extract();
}

}  // namespace covergram
