#include "search/evaluate/adjacency.hpp"

#include <algorithm>
#include <utility>

namespace covergram {

void Adjacency::add(const Words& examples) {
  for (const Word& word : examples) {
    int before = kEdge;
    Bits seen = 0;
    const auto meet = [&](int place) {
      followers_[std::exchange(before, place)] |= bit(place);
      ++occurrences_[place];
      ++all_pairs_;
      repeated_ |= seen & bit(place);
      seen |= bit(place);
    };
    for (const Terminal terminal : word) {
      if (terminal >= places_.size()) places_.resize(terminal + 1, kEdge);
      if (places_[terminal] == kEdge) {
        if (length(alphabet_) < kEdge) alphabet_ += terminal;
        places_[terminal] = length(alphabet_) - 1;
      }
      meet(places_[terminal]);
    }
    meet(kEdge);
  }
}

void Adjacency::exempt(WordView symbols) {
  for (const Terminal terminal : symbols)
    repeated_ |= alphabet_.contains(terminal) ? bit(place_of(terminal)) : 0;
}

int Adjacency::place_of(Symbol terminal) const {
  return std::min(terminal < std::ssize(places_) ? places_[terminal] : kEdge, kEdge - 1);
}

double Adjacency::new_pairs(const Draft& draft) const {
  // For each variable, the symbols that its words begin and end with.
  std::array<Bits, Draft::kMaxVariables> first{};
  std::array<Bits, Draft::kMaxVariables> last{};
  Bits nullable = 0;
  std::array<Bits, kEdge + 1> met{};
  const auto meet = [&](Bits before, Bits after) {
    for (const int place : each(before)) met[place] |= after;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (int rule = 0; rule < draft.rules(); ++rule) {
      const Variable head = draft.head(rule);
      Bits opening = 0;
      Bits closing = 0;
      bool vanishes = true;
      for (const Cell symbol : draft.body(rule)) {
        const Variable variable = variable_of(symbol);
        const Bits begins = is_variable(symbol) ? first[variable] : bit(place_of(symbol));
        const bool may_be_empty = is_variable(symbol) && has(nullable, variable);
        meet(closing, begins);
        opening |= vanishes ? begins : 0;
        closing = (may_be_empty ? closing : 0) | (is_variable(symbol) ? last[variable] : begins);
        vanishes &= may_be_empty;
      }
      changed |= (opening & ~first[head]) != 0 || (closing & ~last[head]) != 0;
      changed |= vanishes && !has(nullable, head);
      first[head] |= opening;
      last[head] |= closing;
      nullable |= vanishes ? bit(head) : 0;
    }
  }
  meet(bit(kEdge), first[kStart]);
  meet(last[kStart], bit(kEdge));

  double total = 0;
  for (const int before : each(bit(kEdge) | (bit(length(alphabet_)) - 1))) {
    for (const int after : each(met[before] & ~followers_[before]))
      total += occurrences_[before] * occurrences_[after] / all_pairs_;
  }
  return total;
}

int Adjacency::new_repeats(const Draft& draft) const {
  if (repeated_ == bit(length(alphabet_)) - 1) return 0;
  std::array<Bits, Draft::kMaxVariables> held{};
  Bits twice = 0;
  for (bool changed = true; std::exchange(changed, false);) {
    for (int rule = 0; rule < draft.rules(); ++rule) {
      Bits before = 0;
      for (const Cell symbol : draft.body(rule)) {
        const Bits own = is_variable(symbol) ? held[variable_of(symbol)] : bit(place_of(symbol));
        twice |= before & own;
        before |= own;
      }
      changed |= (before & ~held[draft.head(rule)]) != 0;
      held[draft.head(rule)] |= before;
    }
  }
  double most = 0;
  for (const int place : each(twice & ~repeated_)) most = std::max(most, occurrences_[place] - 1);
  return static_cast<int>(most);
}

std::vector<double> Adjacency::count_strings(int longest) const {
  std::vector<double> counts;
  for (std::array<double, kEdge + 1> ending_in{}; std::ssize(counts) <= longest;) {
    std::array<double, kEdge + 1> longer{};
    ending_in[kEdge] = counts.empty() ? 1 : 0;
    for (int before = 0; before <= kEdge; ++before) {
      for (const int after : each(followers_[before])) longer[after] += ending_in[before];
    }
    counts.push_back(longer[kEdge]);
    ending_in = longer;
  }
  return counts;
}

Words Adjacency::unlabelled_strings(const Sample& sample, int most, int& depth) const {
  const int longest = std::min(length(sample.accepted.back()), kLongestSearched);
  Words strings;
  Words prefixes{Word()};
  for (depth = 0; depth < longest && std::ssize(prefixes) < 16 * most; ++depth) {
    const std::size_t whole_lengths = strings.size();
    for (const Word& prefix : std::exchange(prefixes, {})) {
      for (const int next : each(followers_[prefix.empty() ? kEdge : places_[prefix.back()]] & ~bit(kEdge))) {
        const Word& string = prefixes.emplace_back(prefix + alphabet_[next]);
        if (has(followers_[next], kEdge) && !label(sample, string)) strings.push_back(string);
      }
    }
    if (std::ssize(strings) <= most) continue;
    strings.resize(whole_lengths);
    break;
  }
  return strings;
}

}  // namespace covergram
