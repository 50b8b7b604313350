#include "search/prepare/classes.hpp"

#include <algorithm>
#include <utility>

#include "grammar/hash.hpp"
#include "search/parameters.hpp"
#include "steps/logarithm.hpp"

namespace covergram {
namespace {

// How often each class follows each other. Class 0 is the edge of a word.
class Pairs {
 public:
  explicit Pairs(const Words& words) {
    Map<Terminal, int> places;
    for (const Word& word : words) {
      for (const Terminal terminal : word) {
        if (places.try_emplace(terminal, classes.size()).second) classes.emplace_back(1, terminal);
      }
    }
    counts_.assign(classes.size(), std::vector<int>(classes.size()));
    totals_.resize(classes.size());
    for (const Word& word : words) {
      int before = 0;
      for (const Terminal terminal : word) {
        const int place = places[terminal];
        ++totals_[before];
        ++counts_[std::exchange(before, place)][place];
      }
      ++totals_[before];
      ++counts_[before][0];
    }
    naming_ = bits_of(static_cast<double>(classes.size()));
  }

  // A follower is named in full the first time, and later in proportion to how often it has been.
  [[nodiscard]] double bits() const {
    double bits = 0;
    for (std::size_t own = 0; own < classes.size(); ++own) {
      bits += class_bits(totals_[own], length(classes[own]));
      for (const int count : counts_[own]) bits += pair_bits(count);
    }
    return bits;
  }

  [[nodiscard]] double gain(int one, int other) const {
    const auto joint = [&](int first, int second) {
      return first == 0 || second == 0 ? 0 : pair_bits(first) + pair_bits(second) - pair_bits(first + second);
    };
    double gain = class_bits(totals_[one], length(classes[one])) +
                  class_bits(totals_[other], length(classes[other])) -
                  class_bits(totals_[one] + totals_[other], length(classes[one]) + length(classes[other]));
    for (int third = 0; third < std::ssize(classes); ++third) {
      if (third == one || third == other) continue;
      gain += joint(counts_[one][third], counts_[other][third]) +
              joint(counts_[third][one], counts_[third][other]);
    }
    const auto& [first, second] = std::tie(counts_[one], counts_[other]);
    return gain + joint(first[one], first[other]) + joint(second[one], second[other]) +
           joint(first[one] + first[other], second[one] + second[other]);
  }

  // Whether the same classes, and no others, stand on either side of both.
  [[nodiscard]] bool have_same_neighbours(int one, int other) const {
    for (int third = 0; third < std::ssize(classes); ++third) {
      if ((counts_[one][third] > 0) != (counts_[other][third] > 0) ||
          (counts_[third][one] > 0) != (counts_[third][other] > 0))
        return false;
    }
    return true;
  }

  void merge(int kept, int gone) {
    classes[kept] += classes[gone];
    totals_[kept] += totals_[gone];
    for (std::size_t third = 0; third < classes.size(); ++third) counts_[kept][third] += counts_[gone][third];
    counts_.erase(counts_.begin() + gone);
    for (std::vector<int>& row : counts_) {
      row[kept] += row[gone];
      row.erase(row.begin() + gone);
    }
    classes.erase(classes.begin() + gone);
    totals_.erase(totals_.begin() + gone);
  }

  Words classes{Word()};

 private:
  [[nodiscard]] double pair_bits(int count) const {
    return count == 0 ? 0 : naming_ - factorial_bits(count - 1);
  }
  static double class_bits(int total, int members) {
    return factorial_bits(total) + (total * bits_of(std::max(members, 1)));
  }

  std::vector<std::vector<int>> counts_;
  std::vector<int> totals_;
  double naming_ = 0;
};

// No rejected word may look like an accepted one, and up to the depth all that do must be accepted.
std::optional<Tokenised> narrowed(const Sample& sample, const Words& classes, Runtime& runtime) {
  Tokenised result{Tokens(sample),
                   {.depth = sample.depth, .spelling = {.brackets = sample.spelling.brackets}}};
  Map<Terminal, std::pair<Terminal, int>> class_of;
  for (const Word& members : classes) {
    const Terminal token = result.tokens.any_symbol_of(members);
    for (const Terminal member : members) class_of[member] = {token, length(members)};
  }
  // For each image, how many of the words that it stands for are not accepted.
  Map<Word, double> unlisted;
  for (const bool accepted : {true, false}) {
    for (Word word : accepted ? sample.accepted : sample.rejected) {
      double alike = 1;
      for (Terminal& terminal : word) {
        const auto found = class_of.find(terminal);
        if (found == class_of.end()) continue;
        terminal = found->second.first;
        alike *= found->second.second;
      }
      runtime.spend(20 + (4 * length(word)));
      if (!accepted && unlisted.contains(word)) return std::nullopt;
      if (accepted && length(word) <= sample.depth && alike > static_cast<double>(sample.accepted.size()))
        return std::nullopt;
      if (accepted) --unlisted.try_emplace(word, alike).first->second;
      (accepted ? result.sample.accepted : result.sample.rejected).push_back(std::move(word));
    }
  }
  for (const auto& [word, count] : unlisted) {
    if (length(word) <= sample.depth && count > 0) return std::nullopt;
  }
  result.put_in_order();
  return result;
}

}  // namespace

Task<Words> classes_in(const Words& words, WordView apart, double least_gain, Runtime& runtime) {
  Pairs pairs(words);
  const auto count = [&] { return static_cast<int>(pairs.classes.size()); };
  const auto is_free = [&](int own) { return !apart.contains(pairs.classes[own].front()); };
  for (int one = 1; one < count() && count() > param::most_symbols_to_cluster; ++one) {
    for (int other = count() - 1; other > one; --other) {
      if (pairs.have_same_neighbours(one, other)) pairs.merge(one, other);
    }
    runtime.spend(4 * count());
  }
  while (count() <= param::most_symbols_to_cluster) {
    std::tuple<double, int, int> best{least_gain, 0, 0};
    for (int other = 2; other < count(); ++other) {
      for (int one = 1; one < other && is_free(other); ++one) {
        if (is_free(one)) best = std::max(best, {pairs.gain(one, other), one, other});
      }
    }
    runtime.spend(count() * count() * count() / 2);
    co_await runtime.checkpoint();
    const auto [gain, kept, gone] = best;
    if (kept == 0) break;
    pairs.merge(kept, gone);
  }
  std::erase_if(pairs.classes, [](const Word& members) { return members.size() < 2; });
  co_return std::move(pairs.classes);
}

double pair_bits(const Words& words) { return Pairs(words).bits(); }

Task<std::optional<Tokenised>> by_classes(const Sample& sample, Runtime& runtime) {
  std::optional<Tokenised> result;
  Words allowed;
  // Brackets replace each other only in pairs.
  for (Word& members :
       co_await classes_in(sample.accepted, sample.spelling.brackets, param::merge_bits, runtime)) {
    allowed.push_back(std::move(members));
    if (auto tried = narrowed(sample, allowed, runtime)) {
      result = std::move(tried);
    } else {
      allowed.pop_back();
    }
    co_await runtime.checkpoint();
  }
  co_return result;
}

}  // namespace covergram
