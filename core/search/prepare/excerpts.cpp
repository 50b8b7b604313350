#include "search/prepare/excerpts.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "search/parameters.hpp"
#include "search/prepare/brackets.hpp"

namespace covergram {
namespace {

WordView longest_common_stretch(std::span<const Word> words) {
  const WordView first = words.front();
  WordView longest;
  for (std::size_t from = 0; from + longest.size() < first.size();) {
    const WordView longer = first.substr(from, longest.size() + 1);
    if (std::ranges::all_of(words, [&](const Word& word) { return word.contains(longer); })) {
      longest = longer;
    } else {
      ++from;
    }
  }
  return longest;
}

Tokenised around_common_stretch(const Sample& sample, std::span<const Word> words) {
  Tokenised result{Tokens(sample)};
  const WordView stretch = longest_common_stretch(words);
  if (stretch.empty()) return result;
  const Terminal token = result.tokens.any_of({Word(stretch)});
  for (Word word : words)
    result.sample.accepted.push_back(std::move(word.replace(word.find(stretch), stretch.size(), 1, token)));
  return result;
}

Tokenised middles(const Sample& sample, std::span<const Word> words) {
  Tokenised result{Tokens(sample)};
  for (const Word& word : words) {
    for (int margin = std::max(0, length(word) - param::longest_excerpt + 1) / 2; 2 * margin < length(word);
         ++margin)
      result.sample.accepted.push_back(word.substr(margin, length(word) - (2 * margin)));
  }
  return result;
}

// Each run of bracketed groups, and what stands inside each group.
Tokenised bracketed(const Sample& sample, std::span<const Word> words) {
  Tokenised result{Tokens(sample)};
  const std::vector<Brackets> pairs = find_brackets(sample.accepted, sample.spelling);
  const auto is_one = [&](Terminal terminal, Symbol Brackets::* side) {
    return std::ranges::contains(pairs, terminal, side);
  };
  for (const WordView word : words) {
    for (int from = 0; from < length(word); ++from) {
      for (int to = from + 1; to <= std::min(length(word), from + param::longest_excerpt); ++to) {
        const bool is_group = is_one(word[from], &Brackets::open) && is_one(word[to - 1], &Brackets::close);
        const bool is_inside = from > 0 && to < length(word) && is_one(word[from - 1], &Brackets::open) &&
                               is_one(word[to], &Brackets::close);
        if ((is_group || is_inside) && !splits_any(word.substr(from, to - from), pairs))
          result.sample.accepted.emplace_back(word.substr(from, to - from));
      }
    }
  }
  return result;
}

}  // namespace

Tokenised shortest_part(const Sample& sample) {
  Tokenised part{Tokens(sample), sample};
  Words& accepted = part.sample.accepted;
  accepted.resize(std::min<std::size_t>(accepted.size(), param::first_accepted_words));
  return part;
}

std::vector<Tokenised> excerpts_of(const Sample& sample) {
  const auto words = std::span(sample.accepted)
                         .first(std::min<std::size_t>(sample.accepted.size(), param::words_for_excerpts));
  std::vector<Tokenised> excerpts;
  for (const auto shorten : {around_common_stretch, middles, bracketed}) {
    Tokenised excerpt = shorten(sample, words);
    Words& accepted = excerpt.sample.accepted;
    std::erase_if(accepted, [](const Word& word) { return length(word) > 2 * param::longest_excerpt; });
    put_in_order(accepted);
    if (accepted.size() > 1) excerpts.push_back(std::move(excerpt));
  }
  return excerpts;
}

}  // namespace covergram
