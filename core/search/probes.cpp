#include "search/probes.hpp"

#include <algorithm>
#include <span>

#include "grammar/hash.hpp"
#include "search/draft.hpp"
#include "search/tune.hpp"

namespace covergram {

Words near_misses(const Sample& sample, Random& random) {
  Words sources;
  Word alphabet;
  for (const Word& word : sample.accepted) {
    if (length(word) >= kLongestWord || sources.size() == 128) break;
    if (length(word) > sample.depth && !word.empty()) sources.push_back(word);
    for (const Terminal terminal : word) {
      if (!alphabet.contains(terminal)) alphabet += terminal;
    }
  }
  Set<Word> probes;
  const std::size_t wanted = std::min<std::size_t>(tune(19, 128), 16 * sources.size());
  for (std::size_t turn = 0; turn < 8 * wanted && probes.size() < wanted; ++turn) {
    Word word = random.pick(sources);
    const std::size_t at = random.below(word.size());
    switch (random.below(4)) {
      case 0:
        word[at] = random.pick(alphabet);
        break;
      case 1:
        word.erase(at, 1);
        break;
      case 2:
        word.insert(random.below(word.size() + 1), 1, random.pick(alphabet));
        break;
      default:
        std::swap(word[at], word[random.below(word.size())]);
    }
    if (!label(sample, word)) probes.insert(std::move(word));
  }
  return std::move(probes).extract();
}

}  // namespace covergram
