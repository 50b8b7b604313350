#include "language/word_sets.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <utility>

namespace covergram {
namespace {

constexpr std::size_t kLeastCache = 128;
constexpr std::size_t kMostCache = std::size_t{1} << 21U;
constexpr std::uint64_t kUnion = std::uint64_t{1} << 63U;
constexpr std::uint64_t kSubtraction = std::uint64_t{1} << 62U;
constexpr Work kWorkPerState = 12;

std::uint64_t pair_key(WordSet left, WordSet right) {
  return (static_cast<std::uint64_t>(left) << 32U) | static_cast<std::uint64_t>(right);
}

}  // namespace

WordSets::WordSets(Runtime& runtime, int most_states)
    : runtime_(runtime),
      most_states_(most_states),
      states_{{.edges_end = 0, .count = 0}, {.edges_end = 0, .count = 1}},
      known_(kLeastCache, ByEdges{this}, ByEdges{this}),
      cache_(kLeastCache) {}

std::uint64_t WordSets::ByEdges::operator()(WordSet set) const {
  std::uint64_t hash = 0;
  for (const Edge& edge : sets->edges(set))
    hash = scramble(hash + pair_key(edge.rest, WordSet{edge.terminal}));
  return hash;
}

bool WordSets::ByEdges::operator()(WordSet left, WordSet right) const {
  return std::ranges::equal(sets->edges(left), sets->edges(right));
}

std::span<const WordSets::Edge> WordSets::edges(WordSet set) const {
  if (set == WordSet::nothing) return {};
  const std::uint32_t begin = states_[static_cast<std::size_t>(set) - 1].edges_end;
  return {edges_.data() + begin, state(set).edges_end - begin};
}

WordSet WordSets::intern(std::size_t from) {
  const std::size_t old_edges = edges_.size();
  std::int64_t words = 0;
  for (std::size_t at = from; at < drafts_.size(); ++at) {
    words += count(drafts_[at].rest);
    edges_.push_back(drafts_[at]);
  }
  runtime_.spend(kWorkPerState + static_cast<Work>(drafts_.size() - from));
  drafts_.resize(from);
  states_.push_back({.edges_end = static_cast<std::uint32_t>(edges_.size()),
                     .count = static_cast<int>(std::min<std::int64_t>(words, kUnlimited))});
  const auto [found, is_new] = known_.insert(static_cast<WordSet>(states_.size() - 1));
  if (!is_new) {
    states_.pop_back();
    edges_.resize(old_edges);
  }
  return *found;
}

WordSets::Result& WordSets::cached(std::uint64_t key) { return cache_[scramble(key) & (cache_.size() - 1)]; }

// A result may overwrite another. The cache grows with its use, so that few are lost.
WordSet WordSets::remember(std::uint64_t key, WordSet set) {
  if (exhausted()) return set;
  if (++cache_writes_ > cache_.size() && cache_.size() < kMostCache) {
    for (const Result& old : std::exchange(cache_, std::vector<Result>(4 * cache_.size()))) {
      cached(old.key) = old;
    }
  }
  cached(key) = {.key = key, .set = set};
  return set;
}

WordSet WordSets::single(WordView word) {
  WordSet set = WordSet::empty_word;
  for (const Terminal terminal : std::views::reverse(word)) {
    drafts_.push_back({.terminal = terminal, .rest = set});
    set = intern(drafts_.size() - 1);
  }
  return set;
}

// Recursion moves the edges, so these loops look each one up afresh.
WordSet WordSets::unite(WordSet left, WordSet right) {
  if (right < left) std::swap(left, right);
  if (left == WordSet::nothing || left == right || exhausted()) return right;
  const std::uint64_t key = kUnion | pair_key(left, right);
  if (const Result& result = cached(key); result.key == key) return result.set;
  const std::size_t from = drafts_.size();
  std::size_t next = 0;
  for (std::size_t at = 0; at < edges(left).size(); ++at) {
    Edge edge = edges(left)[at];
    for (; next < edges(right).size() && edges(right)[next].terminal <= edge.terminal; ++next) {
      const Edge other = edges(right)[next];
      if (other.terminal == edge.terminal) {
        edge.rest = unite(edge.rest, other.rest);
      } else {
        drafts_.push_back(other);
      }
    }
    drafts_.push_back(edge);
  }
  for (const Edge& other : edges(right).subspan(next)) drafts_.push_back(other);
  return remember(key, intern(from));
}

WordSet WordSets::subtract(WordSet left, WordSet right) {
  if (left == right || exhausted()) return WordSet::nothing;
  if (left == WordSet::nothing || right == WordSet::nothing) return left;
  const std::uint64_t key = kSubtraction | pair_key(left, right);
  if (const Result& result = cached(key); result.key == key) return result.set;
  const std::size_t from = drafts_.size();
  for (std::size_t at = 0; at < edges(left).size(); ++at) {
    Edge edge = edges(left)[at];
    edge.rest = subtract(edge.rest, after(right, edge.terminal));
    if (edge.rest != WordSet::nothing) drafts_.push_back(edge);
  }
  runtime_.spend(std::ssize(edges(left)));
  return remember(key, drafts_.size() == from ? WordSet::nothing : intern(from));
}

WordSet WordSets::concatenate(WordSet left, WordSet right) {
  if (left == WordSet::nothing || right == WordSet::empty_word) return left;
  if (left == WordSet::empty_word || right == WordSet::nothing || exhausted()) return right;
  const std::uint64_t key = pair_key(left, right);
  if (const Result& result = cached(key); result.key == key) return result.set;
  const std::size_t from = drafts_.size();
  for (std::size_t at = 0; at < edges(left).size(); ++at) {
    Edge edge = edges(left)[at];
    edge.rest = concatenate(edge.rest, right);
    drafts_.push_back(edge);
  }
  return remember(key, intern(from));
}

WordSet WordSets::first(WordSet set, int most) {
  if (count(set) <= most) return set;
  if (most == 0) return WordSet::nothing;
  const std::size_t from = drafts_.size();
  for (std::size_t at = 0; most > 0 && at < edges(set).size(); ++at) {
    Edge edge = edges(set)[at];
    edge.rest = first(edge.rest, most);
    most -= count(edge.rest);
    drafts_.push_back(edge);
  }
  return intern(from);
}

Word WordSets::word(WordSet set, int place) const {
  assert(place >= 0 && place < count(set));
  Word spelled;
  while (set != WordSet::empty_word) {
    const Edge* edge = edges(set).data();
    for (; place >= count(edge->rest); ++edge) place -= count(edge->rest);
    spelled += static_cast<Terminal>(edge->terminal);
    set = edge->rest;
  }
  return spelled;
}

WordSet WordSets::after(WordSet set, std::uint32_t terminal) const {
  const auto own = edges(set);
  const auto edge = std::ranges::lower_bound(own, terminal, {}, &Edge::terminal);
  return edge == own.end() || edge->terminal != terminal ? WordSet::nothing : edge->rest;
}

bool WordSets::contains(WordSet set, WordView word) const {
  for (const Terminal terminal : word) set = after(set, terminal);
  return set == WordSet::empty_word;
}

Word WordSets::first_difference(WordSet left, WordSet right) const {
  assert(left != right);
  Word spelled;
  while (left != WordSet::nothing && right != WordSet::nothing) {
    const auto [mine, theirs] = std::ranges::mismatch(edges(left), edges(right));
    const Edge none{.terminal = std::numeric_limits<std::uint32_t>::max(), .rest = WordSet::nothing};
    const Edge one = mine == edges(left).end() ? none : *mine;
    const Edge other = theirs == edges(right).end() ? none : *theirs;
    spelled += static_cast<Terminal>(std::min(one.terminal, other.terminal));
    left = one.terminal <= other.terminal ? one.rest : WordSet::nothing;
    right = other.terminal <= one.terminal ? other.rest : WordSet::nothing;
  }
  return spelled + word(std::max(left, right), 0);
}

}  // namespace covergram
