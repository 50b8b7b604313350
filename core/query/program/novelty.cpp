#include "query/program/novelty.hpp"

#include <algorithm>

#include "steps/random.hpp"

namespace covergram::query::program {
namespace {

constexpr std::array kRunLengths{2, 3};

}  // namespace

// A hash for each run of so many tokens, with the word's ends counted. A token counts by its kind alone,
// unless it is a sign, or a number that begins with a zero. What may stand in quotes says nothing of the
// rest.
std::vector<std::uint64_t> Novelty::runs(const Word& word, int tokens) const {
  const Body symbols = body_of(word);
  Body kinds{0};
  bool quoted = false;
  for (int at = 0; at < length(word); ++at) {
    quoted ^= shapes_.is_quote(symbols[at]);
    const Kind kind = shapes_.kind(symbols[at]);
    if (shapes_.splits_token(symbols, at) || (kind == Kind::space && tokens > 2)) continue;
    const bool is_zero = tokens == 2 && kind == Kind::digit && symbols[at] == shapes_.all(kind).front();
    const bool is_long = (is_zero || shapes_.is_letter(symbols[at])) && shapes_.splits_token(symbols, at + 1);
    const Symbol own = shapes_.in_range(symbols[at]) && !is_zero ? shapes_.all(kind).back() : symbols[at];
    kinds.push_back(4 * (1 + own) + (quoted ? 2 : 0) + (is_long && tokens == 2 ? 1 : 0));
  }
  kinds.push_back(0);
  std::vector<std::uint64_t> hashes;
  for (int from = 0; from + tokens <= std::ssize(kinds); ++from) {
    std::uint64_t hash = tokens;
    for (int at = from; at < from + tokens; ++at) hash = scramble(hash) + kinds[at];
    hashes.push_back(hash);
  }
  return hashes;
}

void Novelty::note_answers() {
  const Words& examples = transcript_.given().accepted;
  for (; noted_ < examples.size() + transcript_.answers().size(); ++noted_) {
    const Word& word =
        noted_ < examples.size() ? examples[noted_] : transcript_.answers()[noted_ - examples.size()].word;
    if (transcript_.label(word) != true) continue;
    for (const int tokens : kRunLengths) {
      for (const std::uint64_t run : runs(word, tokens)) seen_.insert(run);
    }
  }
}

bool Novelty::is_familiar(const Word& word) {
  note_answers();
  return std::ranges::all_of(kRunLengths, [&](int tokens) {
    return std::ranges::all_of(runs(word, tokens), [&](std::uint64_t run) { return seen_.contains(run); });
  });
}

Words Novelty::pick(Words words, int most) {
  note_answers();
  put_in_order(words);
  Words picked;
  Set<std::uint64_t> taken;
  for (const int tokens : kRunLengths) {
    for (const Word& word : words) {
      if (std::ssize(picked) >= most) break;
      bool is_new = false;
      for (const std::uint64_t run : runs(word, tokens))
        is_new |= !seen_.contains(run) && taken.insert(run).second;
      if (is_new && !std::ranges::contains(picked, word)) picked.push_back(word);
    }
  }
  return picked;
}

}  // namespace covergram::query::program
