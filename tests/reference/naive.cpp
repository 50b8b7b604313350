#include "reference/naive.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace covergram::reference {
namespace {

std::set<Word> product(const std::set<Word>& lefts, const std::set<Word>& rights, int depth) {
  std::set<Word> result;
  for (const Word& left : lefts) {
    for (const Word& right : rights) {
      if (length(left) + length(right) <= depth) result.insert(left + right);
    }
  }
  return result;
}

}  // namespace

Words language(const Grammar& grammar, int depth) {
  std::map<Symbol, std::set<Word>> derived;
  for (bool grown = true; grown;) {
    grown = false;
    for (const Rule& rule : grammar.rules) {
      std::set<Word> words{Word()};
      for (const Symbol symbol : rule.body) {
        if (!is_variable(symbol)) derived[symbol] = {Word(1, static_cast<Terminal>(symbol))};
        words = product(words, derived[symbol], depth);
      }
      for (const Word& word : words) grown |= derived[symbol_of(rule.head)].insert(word).second;
    }
  }
  Words result(derived[symbol_of(kStart)].begin(), derived[symbol_of(kStart)].end());
  put_in_order(result);
  return result;
}

bool accepts(const Grammar& grammar, WordView word) {
  std::map<std::pair<Symbol, int>, std::set<int>> ends;
  for (int from = length(word); from >= 0; --from) {
    if (from < length(word)) ends[{word[from], from}] = {from + 1};
    for (bool grown = true; grown;) {
      grown = false;
      for (const Rule& rule : grammar.rules) {
        std::set<int> reached{from};
        for (const Symbol symbol : rule.body) {
          std::set<int> next;
          for (const int at : reached) next.insert(ends[{symbol, at}].begin(), ends[{symbol, at}].end());
          reached = next;
        }
        for (const int end : reached) grown |= ends[{symbol_of(rule.head), from}].insert(end).second;
      }
    }
  }
  return ends[{symbol_of(kStart), 0}].contains(length(word));
}

namespace {

using Counts = std::map<std::pair<Symbol, int>, std::map<int, int>>;  // By symbol and start, then by end.

std::map<int, int> ways_to_end(const Rule& rule, int from, const Counts& counts) {
  std::map<int, int> ways{{from, 1}};
  for (const Symbol symbol : rule.body) {
    for (const auto& [at, before] : std::exchange(ways, {})) {
      if (!counts.contains({symbol, at})) continue;
      for (const auto& [end, own] : counts.at({symbol, at}))
        ways[end] = std::min(2, ways[end] + (before * own));
    }
  }
  return ways;
}

}  // namespace

int count_trees(const Grammar& grammar, WordView word) {
  for (Counts counts;;) {
    Counts next;
    for (int from = 0; from <= length(word); ++from) {
      if (from < length(word)) next[{word[from], from}][from + 1] = 1;
      for (const Rule& rule : grammar.rules) {
        for (const auto& [end, own] : ways_to_end(rule, from, counts)) {
          int& total = next[{symbol_of(rule.head), from}][end];
          total = std::min(2, total + own);
        }
      }
    }
    if (next == counts) return counts[{symbol_of(kStart), 0}][length(word)];
    counts = std::move(next);
  }
}

bool agrees(const Grammar& grammar, const Sample& sample) {
  const auto is_short = [&](const Word& word) { return length(word) <= sample.depth; };
  const auto generated = [&](const Word& word) { return accepts(grammar, word); };
  const auto first_long = std::ranges::partition_point(sample.accepted, is_short);
  if (sample.depth >= 0 && language(grammar, sample.depth) != Words(sample.accepted.begin(), first_long)) {
    return false;
  }
  return std::all_of(first_long, sample.accepted.end(), generated) &&
         std::ranges::none_of(sample.rejected, generated);
}

Sample sample_of(const Grammar& grammar, int depth) {
  return {.accepted = language(grammar, depth), .depth = depth};
}

Grammar random_grammar(Random& random, WordView alphabet, int variables, int rules) {
  Grammar result;
  for (int at = 0; at < rules; ++at) {
    Rule rule{.head = at < variables ? at : random.below(variables)};
    for (int left = random.below(4); left > 0; --left) {
      rule.body.push_back(random.below(5) < 2 ? symbol_of(random.below(variables)) : random.pick(alphabet));
    }
    result.rules.push_back(rule);
  }
  return result;
}

Words random_words(Random& random, WordView alphabet, int count, int shortest, int longest) {
  Words result(count);
  for (Word& word : result) {
    word.resize(shortest + random.below(longest - shortest + 1));
    for (Terminal& terminal : word) terminal = random.pick(alphabet);
  }
  put_in_order(result);
  return result;
}

}  // namespace covergram::reference
