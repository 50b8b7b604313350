#include "ants/split_graph.hpp"

#include <algorithm>
#include <utility>

#include "grammar/hash.hpp"

namespace covergram::ants {
namespace {

using Numbers = std::vector<int>;

// Numbers the keys from 0 as they first come up.
template <class Key>
Numbers numbered(const std::vector<Key>& keys) {
  Map<Key, int> known;
  Numbers numbers;
  numbers.reserve(keys.size());
  for (const Key& key : keys) numbers.push_back(known.try_emplace(key, known.size()).first->second);
  return numbers;
}

// For each vertex, the class of its own half.
Numbers classes(const Numbers& own, const Numbers& other) {
  std::vector<Numbers> partners(std::ranges::max(own) + 1);
  for (std::size_t at = 0; at < own.size(); ++at) partners[own[at]].push_back(other[at]);
  for (Numbers& some : partners) std::ranges::sort(some);
  const Numbers class_of = numbered(partners);
  Numbers result;
  for (const int half : own) result.push_back(class_of[half]);
  return result;
}

// For each `own` class, the bit set of the members whose `other` class goes with it.
std::vector<std::uint64_t> fitting(const Numbers& own, const Numbers& other, std::size_t blocks) {
  std::vector<std::uint64_t> with_other((std::ranges::max(other) + 1) * blocks);
  for (std::size_t member = 0; member < own.size(); ++member) {
    with_other[other[member] * blocks + member / 64] |= std::uint64_t{1} << (member % 64);
  }
  std::vector<std::uint64_t> fits((std::ranges::max(own) + 1) * blocks);
  for (std::size_t member = 0; member < own.size(); ++member) {
    for (std::size_t block = 0; block < blocks; ++block) {
      fits[own[member] * blocks + block] |= with_other[other[member] * blocks + block];
    }
  }
  return fits;
}

}  // namespace

SplitGraph::SplitGraph(const Language& language) {
  Language lefts;
  Language rights;
  for (int word = 0; word < std::ssize(language); ++word) {
    for (int cut = 1; cut < length(language[word]); ++cut) {
      lefts.push_back(language[word].substr(0, cut));
      rights.push_back(language[word].substr(cut));
      vertices_.push_back({.word = word, .left = lefts.back(), .right = rights.back()});
    }
  }
  const Numbers left_halves = numbered(lefts);
  const Numbers right_halves = numbered(rights);
  const Numbers left_classes = classes(left_halves, right_halves);
  const Numbers right_classes = classes(right_halves, left_halves);
  by_left_class_.resize(std::ranges::max(left_classes) + 1);
  by_right_class_.resize(std::ranges::max(right_classes) + 1);
  Map<int, int> known;
  for (int vertex = 0; vertex < std::ssize(vertices_); ++vertex) {
    const int left = left_classes[vertex];
    const int right = right_classes[vertex];
    const auto [found, is_new] = known.try_emplace(left * by_right_class_.size() + right, group_count());
    if (is_new) {
      by_left_class_[left].push_back(group_count());
      by_right_class_[right].push_back(group_count());
      groups_.push_back({.left_class = left, .right_class = right});
    }
    vertices_[vertex].group = found->second;
    groups_[found->second].vertices.push_back(vertex);
  }
}

std::vector<int> SplitGraph::neighbours(int group) const {
  std::vector<bool> follows(by_right_class_.size());
  for (const int other : by_left_class_[groups_[group].left_class])
    follows[groups_[other].right_class] = true;
  Numbers found;
  for (const int preceding : by_right_class_[groups_[group].right_class]) {
    for (const int other : by_left_class_[groups_[preceding].left_class]) {
      if (follows[groups_[other].right_class]) found.push_back(other);
    }
  }
  return found;
}

// Any group made of the members' classes is a member too, so the members alone tell which classes fit.
Neighbourhood SplitGraph::subgraph(std::vector<int> neighbours) const {
  Neighbourhood around{.groups = std::move(neighbours)};
  Numbers& lefts = around.lefts;
  Numbers& rights = around.rights;
  for (const int member : around.groups) {
    around.sizes.push_back(static_cast<int>(twins(member).size()));
    lefts.push_back(groups_[member].left_class);
    rights.push_back(groups_[member].right_class);
  }
  lefts = numbered(lefts);
  rights = numbered(rights);
  const std::size_t blocks = around.blocks = (around.groups.size() + 63) / 64;
  const auto after_left = fitting(lefts, rights, blocks);
  const auto before_right = fitting(rights, lefts, blocks);
  for (std::size_t member = 0; member < around.groups.size(); ++member) {
    for (std::size_t block = 0; block < blocks; ++block) {
      around.rows.push_back(after_left[lefts[member] * blocks + block] &
                            before_right[rights[member] * blocks + block]);
    }
  }
  return around;
}

}  // namespace covergram::ants
