#include "language/words.hpp"

#include "language/slices.hpp"

namespace covergram {
namespace {

// Room for a million words of thirty symbols, where each word also takes that of ten symbols.
constexpr std::int64_t kRoom = 40'000'000;
constexpr int kRoomPerWord = 10;

}  // namespace

Task<Listing> list_words(const Grammar& grammar, WordRange range, Runtime& runtime) {
  WordSets sets(runtime);
  Slices slices(grammar, {.depth = range.depth, .most_words = range.limit}, sets, runtime);
  Listing listing;
  std::int64_t room = kRoom;
  for (int wanted = range.from, left = range.limit; wanted <= range.depth && left > 0; ++wanted) {
    const WordSet slice = co_await slices.words_of_length(wanted);
    const int count = std::min(sets.count(slice), left);
    left -= count;
    room -= std::int64_t{count} * (wanted + kRoomPerWord);
    listing.exhausted = room < 0 || sets.exhausted();
    if (listing.exhausted) break;
    for (int place = 0; place < count; ++place) {
      listing.words.push_back(sets.word(slice, place));
      runtime.spend(2 * wanted + kRoomPerWord);
      co_await runtime.checkpoint();
    }
    if (slices.ended()) break;
  }
  co_return listing;
}

Task<std::vector<int>> count_words(const Grammar& grammar, int depth, Runtime& runtime) {
  WordSets sets(runtime);
  Slices slices(grammar, {.depth = depth}, sets, runtime);
  std::vector<int> counts;
  for (int wanted = 0; wanted <= depth; ++wanted) {
    const WordSet slice = co_await slices.words_of_length(wanted);
    if (sets.exhausted()) break;
    counts.push_back(sets.count(slice));
  }
  co_return counts;
}

}  // namespace covergram
