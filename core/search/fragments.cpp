#include "search/fragments.hpp"

#include <algorithm>
#include <vector>

#include "search/chart.hpp"
#include "search/tune.hpp"

namespace covergram {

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

void add_fragments(const Draft& draft, WordView word, Judge& /*judge*/, Frontier& frontier,
                   Context& context) {
  const Chart chart(draft, word, context);
  // By position, the strings that spell a span up to there; each round makes them one symbol longer.
  using String = std::vector<Cell>;
  std::vector<Set<String>> ending(word.size() + 1, Set<String>{String()});
  for (int symbols = 1; symbols <= tune(58, 6); ++symbols) {
    std::vector<Set<String>> longer(word.size() + 1);
    Map<String, int> counts;
    for (int at = 0; at < length(word); ++at) {
      for (String string : ending[at]) {
        context.spend(40);
        string.push_back(static_cast<Cell>(word[at]));
        if (!has(chart.inside(kStart)[at], at + 1) && longer[at + 1].insert(string).second) ++counts[string];
        string.back() = cell_of(kStart);
        for (const int end : each(chart.inside(kStart)[at] & ~bit(at))) {
          if (longer[end].insert(string).second) ++counts[string];
        }
      }
    }
    auto ranked = std::move(counts).extract();
    context.random.shuffle(ranked);
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) {
      return entry.second +
             tune(60, 100) * std::min<int>(1, std::ranges::count(entry.first, cell_of(kStart)));
    });
    ranked.resize(std::min<std::size_t>(ranked.size(), symbols <= 3 ? tune(59, 20) : tune(61, 8)));
    for (const auto& [string, count] : ranked) {
      Draft grown = draft;
      grown.add(kStart, {string});
      frontier.offer(grown);
    }
    ending = std::move(longer);
  }
}

}  // namespace covergram
