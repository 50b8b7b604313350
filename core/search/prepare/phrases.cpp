#include "search/prepare/phrases.hpp"

#include <algorithm>

#include "grammar/hash.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// The longest phrase that holds every use of some symbol, and whose uses never overlap. Empty if there is
// none.
Word next_phrase(const Sample& sample) {
  struct Uses {
    Word before;
    Word after;
  };
  const Word apart = sample.spelling.brackets + u'\xffff';
  Map<Terminal, Uses> uses;
  for (const Word& word : sample.accepted) {
    const Word closed = apart.back() + word + apart.back();
    for (std::size_t at = 1; at <= word.size(); ++at) {
      uses[closed[at]].before += closed[at - 1];
      uses[closed[at]].after += closed[at + 1];
    }
  }
  const auto only = [&](const Word& sides) {
    return sides.find_first_not_of(sides[0]) == Word::npos && !apart.contains(sides[0]) ? sides.substr(0, 1)
                                                                                        : Word();
  };
  Word longest;
  for (const auto& [symbol, own] : uses) {
    const Word phrase = only(own.before) + symbol + only(own.after);
    if (apart.contains(symbol) || length(own.before) < param::uses_of_phrase ||
        phrase.size() <= std::max<std::size_t>(longest.size(), 1))
      continue;
    const auto has_chain = [&](const Word& word) { return word.contains(phrase + phrase.substr(1)); };
    if (std::ranges::none_of(sample.accepted, has_chain)) longest = phrase;
  }
  return longest;
}

}  // namespace

Tokenised in_phrases(const Sample& sample, Runtime& runtime) {
  Tokenised result{Tokens(sample), {.accepted = sample.accepted, .spelling = sample.spelling}};
  for (Word phrase = next_phrase(result.sample); !phrase.empty(); phrase = next_phrase(result.sample)) {
    const Terminal token = result.tokens.any_of({phrase});
    for (Word& word : result.sample.accepted) {
      for (auto at = word.find(phrase); at != Word::npos; at = word.find(phrase, at + 1))
        word.replace(at, phrase.size(), 1, token);
    }
    if (phrase.find_first_of(result.sample.spelling.lower) != Word::npos)
      result.sample.spelling.lower += token;
    runtime.spend(30 * symbol_count(sample.accepted));
  }
  result.put_in_order();
  return result;
}

}  // namespace covergram
