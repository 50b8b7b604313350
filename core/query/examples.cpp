#include "query/examples.hpp"

#include <algorithm>
#include <utility>

#include "language/parser.hpp"
#include "language/words.hpp"

namespace covergram::query {
namespace {

constexpr int kShown = 12;
constexpr int kLongestShown = 1000;

}  // namespace

Words edits_of(const Word& word, WordView alphabet) {
  Words edits;
  for (std::size_t at = 0; at <= word.size(); ++at) {
    for (const Terminal terminal : alphabet) {
      edits.emplace_back(word).insert(at, 1, terminal);
      if (at < word.size()) edits.emplace_back(word)[at] = terminal;
    }
    if (at < word.size()) edits.emplace_back(word).erase(at, 1);
    if (at + 1 < word.size()) {
      Word& swapped = edits.emplace_back(word);
      std::swap(swapped[at], swapped[at + 1]);
    }
  }
  put_in_order(edits);
  std::erase(edits, word);
  return edits;
}

Word alphabet_of(const Sample& sample) {
  Set<Terminal> seen;
  for (const Words* words : {&sample.accepted, &sample.rejected}) {
    for (const Word& word : *words) seen.insert(word.begin(), word.end());
  }
  Word alphabet(seen.begin(), seen.end());
  std::ranges::sort(alphabet);
  return alphabet;
}

Task<Examples> examples_of(const Grammar& guess, const Transcript& transcript, Context& context) {
  Examples examples{(co_await list_words(guess, {.depth = kLongestShown, .limit = kShown}, context)).words};
  const Word alphabet = alphabet_of(transcript.facts());
  Parser parser(guess);
  // Each word gives its share, so that the list is not all edits of the first.
  for (std::size_t sources = examples.generated.size(); const Word& word : examples.generated) {
    auto share = (kShown - examples.near_misses.size() + sources - 1) / sources;
    --sources;
    for (const Word& edit : edits_of(word, alphabet)) {
      if (share == 0) break;
      if (transcript.covers(edit) || std::ranges::contains(examples.near_misses, edit)) continue;
      if (co_await parser.read(edit, context)) continue;
      examples.near_misses.push_back(edit);
      --share;
    }
  }
  put_in_order(examples.near_misses);
  co_return examples;
}

}  // namespace covergram::query
