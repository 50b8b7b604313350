#include "search/evaluate/symmetry.hpp"

#include <algorithm>

#include "search/parameters.hpp"

namespace covergram {

Symmetries::Symmetries(WordView alphabet) : exchanges_{Word()} {
  alphabet = alphabet.substr(0, param::most_symbols_for_exchanges);
  for (std::size_t other = 0; other < alphabet.size(); ++other) {
    for (std::size_t one = 0; one < other; ++one) exchanges_.push_back({alphabet[one], alphabet[other]});
  }
  const std::size_t singles =
      length(alphabet) <= param::most_symbols_for_two_exchanges ? exchanges_.size() : 0;
  for (std::size_t second = 1; second < singles; ++second) {
    for (std::size_t first = 1; first < second; ++first) {
      if (exchanges_[first].find_first_of(exchanges_[second]) == Word::npos)
        exchanges_.push_back(exchanges_[first] + exchanges_[second]);
    }
  }
}

int Symmetries::cost(std::span<const WordView> words, const std::function<bool(const Word&)>& has,
                     Runtime& runtime) const {
  Word image;
  const auto is_kept_by = [&](const std::function<void()>& change) {
    return std::ranges::all_of(words, [&](WordView word) {
      runtime.spend(10 + (2 * length(word)));
      image = word;
      change();
      return has(image);
    });
  };
  Random random(1);
  const bool commutes =
      is_kept_by([&] { std::ranges::sort(image); }) && is_kept_by([&] { random.shuffle(image); });
  const bool reverses = commutes || std::ranges::any_of(exchanges_, [&](const Word& pairs) {
                          return is_kept_by([&] {
                            std::ranges::reverse(image);
                            for (Terminal& terminal : image) {
                              if (const auto place = pairs.find(terminal); place != Word::npos)
                                terminal = pairs[place ^ 1U];
                            }
                          });
                        });
  return (commutes ? 0 : param::ordered_cost) + (reverses ? 0 : param::irreversible_cost);
}

}  // namespace covergram
