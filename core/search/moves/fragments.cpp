#include "search/moves/fragments.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "search/moves/chart.hpp"
#include "search/parameters.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

using String = std::vector<Cell>;

// For each position in the word, the strings that spell a span up to there.
using Endings = std::vector<Set<String>>;

// One symbol more. Where the start derives a symbol, it is always read as the start.
Endings lengthened(const Endings& endings, WordView word, const Spans& start_spans, Runtime& runtime) {
  Endings longer(endings.size());
  for (int at = 0; at < length(word); ++at) {
    for (String string : endings[at]) {
      runtime.spend(40);
      string.push_back(static_cast<Cell>(word[at]));
      if (!has(start_spans[at], at + 1)) longer[at + 1].insert(string);
      string.back() = cell_of(kStart);
      for (const int end : each(start_spans[at] & ~bit(at))) longer[end].insert(string);
    }
  }
  return longer;
}

// Recursive strings first, and then the frequent ones.
std::vector<std::pair<String, int>> ranked(const Endings& endings, Random& random) {
  Map<String, int> counts;
  for (const Set<String>& strings : endings) {
    for (const String& string : strings) ++counts[string];
  }
  auto result = std::move(counts).extract();
  random.shuffle(result);
  sort_stably(result, std::greater{}, [](const auto& entry) {
    return std::pair(std::ranges::any_of(entry.first, is_variable), entry.second);
  });
  return result;
}

}  // namespace

Words noise_like(const Words& words, Random& random) {
  Words noise = words;
  for (Word& word : noise) {
    for (Terminal& terminal : word) {
      const Word& source = random.pick(words);
      if (!source.empty()) terminal = random.pick(source);
    }
  }
  return noise;
}

void add_fragments(const Draft& draft, WordView word, Frontier& frontier, Runtime& runtime) {
  const Chart chart(draft, word, runtime);
  Endings endings(word.size() + 1, Set<String>{String()});
  for (int symbols = 1; symbols <= 6; ++symbols) {
    const std::size_t tried = symbols <= 3 ? param::short_fragments : param::long_fragments;
    endings = lengthened(endings, word, chart.inside(kStart), runtime);
    auto strings = ranked(endings, runtime.random);
    strings.resize(std::min(strings.size(), tried));
    for (const auto& [string, count] : strings) {
      Draft grown = draft;
      grown.add(kStart, {string});
      frontier.offer(grown);
    }
  }
}

}  // namespace covergram
