#include "search/evaluate/symmetry.hpp"

#include <algorithm>
#include <utility>

#include "search/parameters.hpp"

namespace covergram {
namespace {

// Pairs of terminals to exchange, one after another.
std::vector<Word> exchanges_over(WordView alphabet) {
  Words exchanges{Word()};
  for (std::size_t other = 0; other < alphabet.size(); ++other) {
    for (std::size_t one = 0; one < other; ++one) exchanges.push_back({alphabet[one], alphabet[other]});
  }
  const std::size_t singles = length(alphabet) <= param::most_symbols_for_two_exchanges ? exchanges.size() : 0;
  for (std::size_t second = 1; second < singles; ++second) {
    for (std::size_t first = 1; first < second; ++first) {
      if (exchanges[first].find_first_of(exchanges[second]) == Word::npos) exchanges.push_back(exchanges[first] + exchanges[second]);
    }
  }
  return exchanges;
}

}  // namespace

Symmetry symmetry_of(const WordSets& sets, std::span<const WordSet> slices, WordView alphabet, Runtime& runtime) {
  Words words;
  for (const WordSet slice : slices) {
    const int count = sets.count(slice);
    for (int at = 0; at < std::min(count, param::words_for_symmetry); ++at)
      words.push_back(sets.word(slice, count <= param::words_for_symmetry ? at : static_cast<int>(scramble(at) % count)));
  }
  Word image;
  const auto is_kept_by = [&](auto change) {
    return std::ranges::all_of(words, [&](const Word& word) {
      runtime.spend(10 + (2 * length(word)));
      change(image = word);
      return sets.contains(slices[word.size()], image);
    });
  };

  Symmetry symmetry;
  const auto shuffle = [&](Word& word) { Random(Hash<Word>()(word)).shuffle(word); };
  const auto sort = [](Word& word) { std::ranges::sort(word); };
  symmetry.commutative = is_kept_by(sort) && is_kept_by(shuffle);
  const Words exchanges = exchanges_over(alphabet.substr(0, param::most_symbols_for_exchanges));
  symmetry.reversible = std::ranges::any_of(exchanges, [&](const Word& pairs) {
    return is_kept_by([&](Word& word) {
      std::ranges::reverse(word);
      for (Terminal& terminal : word) {
        if (const auto place = pairs.find(terminal); place != Word::npos) terminal = pairs[place ^ 1U];
      }
    });
  });
  return symmetry;
}

}  // namespace covergram
