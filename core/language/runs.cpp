#include "language/runs.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace covergram {
namespace {

constexpr Terminal kEnd = 0xffff;

Words runs_of(const Word& word) {
  const Word closed = kEnd + word + kEnd;
  Words runs;
  for (std::size_t run = 2; run <= 3; ++run) {
    for (std::size_t at = 0; at + run <= closed.size(); ++at) runs.push_back(closed.substr(at, run));
  }
  return runs;
}

}  // namespace

Runs::Runs(std::span<const Word> words) {
  for (const Word& word : words) add(word);
}

void Runs::add(const Word& word) {
  for (Word& run : runs_of(word)) familiar_.insert(std::move(run));
}

int Runs::strange_in(const Word& word) const {
  const auto is_strange = [&](const Word& run) { return !familiar_.contains(run); };
  return static_cast<int>(std::ranges::count_if(runs_of(word), is_strange));
}

const Word& Runs::oddest(const Words& words) const {
  assert(!words.empty());
  return *std::ranges::max_element(words, {},
                                   [&](const Word& word) { return strange_in(word) / (length(word) + 2.0); });
}

}  // namespace covergram
