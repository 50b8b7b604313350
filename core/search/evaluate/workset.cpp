#include "search/evaluate/workset.hpp"

#include <algorithm>
#include <span>

#include "search/draft/draft.hpp"
#include "search/parameters.hpp"

namespace covergram {
namespace {

// The words longer than one length, and at most as long as another.
std::span<const Word> between(const Words& words, int shorter, int longest) {
  const auto end_of = [&](int limit) {
    return std::ranges::partition_point(words, [&](const Word& word) { return length(word) <= limit; });
  };
  return {end_of(shorter), end_of(std::max(shorter, longest))};
}

void add(Words& words, std::span<const Word> more) {
  words.insert(words.end(), more.begin(), more.end());
  put_in_order(words);
}

bool deepen(Sample& workset, const Sample& sample, int depth) {
  if (depth > std::min(sample.depth, kLongestSearched)) return false;
  if (std::ssize(between(sample.accepted, -1, depth)) > param::most_complete_words) return false;
  add(workset.accepted, between(sample.accepted, workset.depth, depth));
  std::erase_if(workset.rejected, [&](const Word& word) { return length(word) <= depth; });
  workset.depth = depth;
  return true;
}

}  // namespace

Sample first_workset(const Sample& sample) {
  Sample workset;
  int depth = kNoDepth;
  while (depth < std::min(sample.depth, kLongestSearched)) {
    const auto had = static_cast<int>(between(sample.accepted, -1, depth).size());
    const auto more = static_cast<int>(between(sample.accepted, -1, depth + 1).size());
    if (more > param::most_complete_words ||
        (had >= param::least_complete_words && more > std::max(had, param::first_complete_words)))
      break;
    ++depth;
  }
  deepen(workset, sample, depth);
  // Rejected words longer than every accepted one in the set would only make the chart larger.
  const auto first = [&](const Words& words, int longest, std::size_t most) {
    const auto beyond = between(words, sample.depth, longest);
    return beyond.first(std::min(beyond.size(), most));
  };
  const auto accepted = first(sample.accepted, kLongestSearched, param::first_accepted_words);
  const bool is_all = std::ssize(accepted) < param::first_accepted_words;
  add(workset.accepted, accepted);
  add(workset.rejected, first(sample.rejected, is_all ? kLongestSearched : length(accepted.back()) + 1,
                              param::first_rejected_words));
  return workset;
}

bool take_in(Sample& workset, const Sample& sample, const Word& word) {
  if (length(word) > kLongestSearched) return false;
  if (!deepen(workset, sample, length(word)))
    add(*label(sample, word) ? workset.accepted : workset.rejected, {&word, 1});
  return true;
}

}  // namespace covergram
