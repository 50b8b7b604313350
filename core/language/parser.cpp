#include "language/parser.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

namespace covergram {
namespace {

constexpr Work kWorkPerItem = 8;

Symbol symbol_at(WordView word, std::size_t place) { return place < word.size() ? word[place] : kEndOfWord; }

}  // namespace

Parser::Parser(const Grammar& grammar)
    : trie_(grammar), item_of_(trie_.nodes.size() + trie_.variables.size(), -1) {}

bool Parser::accepts(WordView word, Runtime& runtime) {
  for (rewind(word); can_go_on();) add_column(word, runtime);
  return has_accepted();
}

Task<bool> Parser::read(WordView word, Runtime& runtime) {
  for (rewind(word); can_go_on(); co_await runtime.checkpoint()) add_column(word, runtime);
  co_return has_accepted();
}

Task<std::optional<bool>> Parser::read_until(WordView word, Work deadline, Runtime& runtime) {
  for (rewind(word); can_go_on(); co_await runtime.checkpoint()) {
    if (runtime.spent() >= deadline) co_return std::nullopt;
    add_column(word, runtime);
  }
  co_return has_accepted();
}

std::span<const Parser::Entry> Parser::entries(int column, int key) const {
  assert(column >= 0 && column <= viable_length());
  const Entry* const end = entries_.data() + columns_[column].entries_end;
  const Entry* first = entries_.data() + (column == 0 ? 0 : columns_[column - 1].entries_end);
  first = std::ranges::lower_bound(first, end, key, {}, &Entry::key);
  return {first, std::find_if(first, end, [&](const Entry& entry) { return entry.key != key; })};
}

void Parser::rewind(WordView word) {
  std::size_t shared = 0;
  while (shared < columns_.size() && columns_[shared].next == symbol_at(word, shared)) ++shared;
  columns_.resize(shared);
  entries_.resize(shared == 0 ? 0 : columns_.back().entries_end);
  pool_.resize(shared == 0 ? 0 : columns_.back().pool_end);
}

bool Parser::can_go_on() const {
  return columns_.empty() || !entries(viable_length(), columns_.back().next).empty();
}

bool Parser::has_accepted() const {
  return columns_.back().next == kEndOfWord && derives(kStart, 0, viable_length());
}

bool Parser::derives(Variable variable, int from, int to) const {
  assert(variable < std::ssize(trie_.variables));
  if (from >= to) return from == to && trie_.variables[variable].nullable;
  const auto found = entries(to, derived_key(variable));
  if (found.empty()) return false;
  const Origins& origins = found.front().origins;
  const int block = from / kBits - origins.first_block;
  return block >= 0 && block < origins.blocks && ((pool_[origins.at + block] >> (from % kBits)) & 1U) != 0;
}

void Parser::add_column(WordView word, Runtime& runtime) {
  const int here = static_cast<int>(columns_.size());
  assert(here <= length(word) && items_.empty() && queue_.empty());
  const Symbol next = symbol_at(word, here);
  width_ = here / kBits + 1;
  if (here == 0) {
    predict(kStart);
  } else {
    advance(here - 1, columns_.back().next);
    complete(lookahead_of(next));
  }
  finish_column(next);
  runtime.spend(std::exchange(work_, 0));
}

int Parser::open(int id) {
  int& item = item_of_[id];
  if (item < 0) {
    item = static_cast<int>(items_.size());
    items_.push_back({.id = id});
    const std::size_t needed = items_.size() * 2 * width_;
    if (scratch_.size() < needed) scratch_.resize(2 * needed);
    work_ += kWorkPerItem + width_;
  }
  return item;
}

void Parser::merge(int id, const Bits* bits, int first_block, int blocks) {
  const int item = open(id);
  Bits* const own = origins_of(item) + first_block;
  Bits gained = 0;
  for (int block = 0; block < blocks; ++block) {
    gained |= bits[block] & ~own[block];
    own[block] |= bits[block];
  }
  work_ += 2 + blocks / 2;
  if (gained != 0 && !std::exchange(items_[item].queued, true)) queue_.push_back(item);
}

// Moves the dot over a symbol in the items of an earlier column.
void Parser::advance(int column, Symbol symbol) {
  work_ += 4;
  for (const auto& [key, node, origins] : entries(column, symbol)) {
    merge(node, &pool_[origins.at], origins.first_block, origins.blocks);
  }
}

// Every origin is an earlier column here: items that begin in this one come afterwards, by prediction.
void Parser::complete(Lookahead next) {
  const int node_count = static_cast<int>(trie_.nodes.size());
  fresh_.resize(width_);
  // First in, first out, so that an item gathers origins before it passes them on.
  for (std::size_t turn = 0; turn < queue_.size(); ++turn) {  // NOLINT(modernize-loop-convert): it grows
    const int item = queue_[turn];
    items_[item].queued = false;
    Bits* const own = origins_of(item);
    for (int block = 0; block < width_; ++block) {
      fresh_[block] = own[block] & ~std::exchange(own[width_ + block], own[block]);
    }
    const int id = items_[item].id;
    if (id >= node_count) {
      for (int block = 0; block < width_; ++block) {
        for (Bits bits = fresh_[block]; bits != 0; bits &= bits - 1) {
          advance(block * kBits + std::countr_zero(bits), symbol_of(id - node_count));
        }
      }
      continue;
    }
    const RuleTrie::Node& node = trie_.nodes[id];
    if (node.ends_rule && (trie_.variables[node.head].follow & next) != 0) {
      merge(node_count + node.head, fresh_.data(), 0, width_);
    }
    for (int child = node.children; child < node.terminal_children; ++child) {
      const bool nullable = trie_.variables[variable_of(trie_.nodes[child].symbol)].nullable;
      if (nullable) merge(child, fresh_.data(), 0, width_);
    }
  }
  queue_.clear();
}

void Parser::predict(Variable variable) {
  if (item_of_[variable] >= 0) return;
  const std::size_t here = columns_.size();
  for (queue_.push_back(variable); !queue_.empty();) {
    const int id = queue_.back();
    queue_.pop_back();
    origins_of(open(id))[here / kBits] |= Bits{1} << (here % kBits);
    for (int child = trie_.nodes[id].children; child < trie_.nodes[id].terminal_children; ++child) {
      if (trie_.variables[variable_of(trie_.nodes[child].symbol)].nullable) queue_.push_back(child);
    }
  }
}

void Parser::store(int item, int key, int node) {
  Origins& stored = items_[item].stored;
  if (stored.blocks == 0) {
    const Bits* const own = origins_of(item);
    int first = 0;
    int end = width_;
    while (own[first] == 0) ++first;
    while (own[end - 1] == 0) --end;
    stored = {.at = static_cast<int>(pool_.size()), .first_block = first, .blocks = end - first};
    for (; first < end; ++first) pool_.push_back(own[first]);
  }
  entries_.push_back({.key = key, .node = node, .origins = stored});
  work_ += kWorkPerItem;
}

void Parser::finish_column(Symbol next) {
  const int node_count = static_cast<int>(trie_.nodes.size());
  const auto for_each_awaited = [&](int id, auto visit) {
    for (int child = trie_.nodes[id].children; child < trie_.nodes[id].terminal_children; ++child) {
      const Variable variable = variable_of(trie_.nodes[child].symbol);
      if ((trie_.variables[variable].first & lookahead_of(next)) != 0) visit(variable, child);
      ++work_;
    }
  };
  for (std::size_t item = 0; item < items_.size(); ++item) {  // NOLINT(modernize-loop-convert): it grows
    const int id = items_[item].id;
    if (id < node_count) for_each_awaited(id, [&](Variable variable, int) { predict(variable); });
  }
  const auto begin = std::ssize(entries_);
  for (int item = 0; item < std::ssize(items_); ++item) {
    const int id = items_[item].id;
    item_of_[id] = -1;
    if (id >= node_count) {
      store(item, derived_key(id - node_count), 0);
      continue;
    }
    for_each_awaited(id, [&](Variable variable, int child) { store(item, symbol_of(variable), child); });
    if (const int child = trie_.after(trie_.nodes[id], next); child >= 0) store(item, next, child);
  }
  std::sort(entries_.begin() + begin, entries_.end(), [](const Entry& left, const Entry& right) {
    return std::tie(left.key, left.node) < std::tie(right.key, right.node);
  });
  columns_.push_back({.next = next,
                      .entries_end = static_cast<int>(entries_.size()),
                      .pool_end = static_cast<int>(pool_.size())});
  std::fill_n(scratch_.begin(), items_.size() * 2 * width_, 0);
  items_.clear();
}

}  // namespace covergram
