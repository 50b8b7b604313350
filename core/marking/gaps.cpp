#include "marking/gaps.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/order.hpp"
#include "language/parser.hpp"

namespace covergram::marking {
namespace {

// No caller's alphabet reaches this far.
constexpr int kFirstMark = 1 << 15;
// Variables that derive the empty word fit in anywhere, any number of times.
constexpr int kMostEmptyStretches = 3;
constexpr int kBeginningsPerRule = 8;
constexpr Work kWorkPerBeginning = 40;

Terminal stand_in(Variable variable) { return static_cast<Terminal>(kFirstMark + (2 * variable)); }
Terminal start_mark(Variable variable) { return static_cast<Terminal>(stand_in(variable) + 1); }

// The marks for starting go on a new start, so that they stand only at the front of a word.
Grammar with_marks(const Grammar& grammar, int variables) {
  Grammar marked = shifted(grammar);
  for (Variable variable = 0; variable < variables; ++variable) {
    marked.rules.push_back({variable + 1, {stand_in(variable)}});
    marked.rules.push_back({kStart, {start_mark(variable), symbol_of(variable + 1)}});
  }
  return marked;
}

// The beginning of a right side, which derives the word's [from, to).
struct Beginning {
  Body body;
  int from;
  int to;
  int empty_stretches = 0;
};

}  // namespace

bool can_chart(const Grammar& grammar, WordView word) {
  return length(word) <= kLongestCharted && kFirstMark + (2 * variable_count(grammar)) < kEndOfWord;
}

Task<GapChart> chart_gaps(const Grammar& grammar, Word word, Work deadline, Runtime& runtime) {
  const int variables = variable_count(grammar);
  assert(can_chart(grammar, word));
  Parser parser(with_marks(grammar, variables));
  GapChart chart{.word = word, .derived = std::vector<std::vector<Stretch>>(word.size() + 1)};
  for (Variable variable = 0; variable < variables; ++variable) {
    for (int from = 0; from <= length(word) && runtime.spent() < deadline; ++from) {
      for (int to = from; to <= length(word); ++to) {
        const Word inside = start_mark(variable) + word.substr(from, to - from);
        if (parser.accepts(inside, runtime)) chart.derived[from].push_back({variable, from, to});
        if (parser.viable_length() < length(inside)) break;
      }
      const Word front = start_mark(kStart) + word.substr(0, from) + stand_in(variable);
      for (int to = from; to <= length(word) && runtime.spent() < deadline; ++to) {
        if (parser.accepts(front + word.substr(to), runtime)) chart.gaps.push_back({variable, from, to});
        if (parser.viable_length() < length(front)) break;
        co_await runtime.checkpoint();
      }
    }
  }
  co_return chart;
}

bool derives_a_stretch(const GapChart& chart, const Body& body) {
  using Places = std::uint64_t;
  static_assert(kLongestCharted < std::numeric_limits<Places>::digits);
  Places reached = (Places{2} << chart.word.size()) - 1;
  for (const Symbol symbol : body) {
    for (Places left = std::exchange(reached, 0); left != 0; left &= left - 1) {
      const int from = std::countr_zero(left);
      if (from < length(chart.word) && chart.word[from] == symbol) reached |= Places{2} << from;
      for (const Stretch& stretch : chart.derived[from]) {
        if (symbol_of(stretch.variable) == symbol) reached |= Places{1} << stretch.to;
      }
    }
  }
  return reached != 0;
}

std::vector<Rule> fillings(const GapChart& chart, const std::vector<Stretch>& gaps, int most,
                           Runtime& runtime) {
  const int places = length(chart.word) + 1;
  std::vector<std::vector<Variable>> heads(static_cast<std::size_t>(places) * places);
  std::vector<int> farthest(places, -1);
  for (const auto& [variable, from, to] : gaps) {
    heads[(from * places) + to].push_back(variable);
    farthest[from] = std::max(farthest[from], to);
  }
  std::vector<Beginning> queue(places);
  for (int from = 0; from < places; ++from) queue[from] = {.from = from, .to = from};
  std::vector<Rule> rules;
  Set<Body> seen;
  for (std::size_t turn = 0; turn < queue.size() && std::ssize(rules) < most; ++turn) {
    const Beginning next = std::move(queue[turn]);
    for (const Variable head : heads[(next.from * places) + next.to]) {
      Body key = next.body;
      key.push_back(head);
      if (seen.insert(std::move(key)).second) rules.push_back({head, next.body});
    }
    const auto extend = [&](Symbol symbol, int to) {
      const int empty = next.empty_stretches + (to == next.to ? 1 : 0);
      if (to > farthest[next.from] || empty > kMostEmptyStretches) return;
      if (std::ssize(queue) >= std::ptrdiff_t{kBeginningsPerRule} * most) return;
      queue.push_back({next.body, next.from, to, empty});
      queue.back().body.push_back(symbol);
      runtime.spend(kWorkPerBeginning);
    };
    if (next.to < length(chart.word)) extend(chart.word[next.to], next.to + 1);
    for (const Stretch& stretch : chart.derived[next.to]) extend(symbol_of(stretch.variable), stretch.to);
  }
  return rules;
}

}  // namespace covergram::marking
