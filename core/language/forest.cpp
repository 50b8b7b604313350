#include "language/forest.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <utility>

namespace covergram {
namespace {

// A few rules with empty right sides can make even the smallest tree astronomical.
constexpr std::size_t kMostNodes = 200'000;
constexpr Work kWorkPerNode = 20;

// Where a tree does not take the first way: pairs of a place in preorder and a way, by place.
using Changes = std::vector<std::pair<std::size_t, std::size_t>>;

}  // namespace

int Forest::span_of(Variable variable, int from, int to) {
  const auto [found, is_new] = numbers_.try_emplace({variable, from, to}, static_cast<int>(spans_.size()));
  if (is_new) spans_.push_back({.variable = variable, .from = from, .to = to});
  runtime_.spend(kWorkPerNode);
  return found->second;
}

// Empty if the right side does not derive the span.
Forest::Reach Forest::reach(const Body& body, int from, int to) {
  runtime_.spend(1);
  const auto fits = [&](Symbol symbol, int at) {
    return is_variable(symbol) || (from < to && word_[at] == symbol);
  };
  if (body.empty() ? from < to : !fits(body.front(), from) || !fits(body.back(), to - 1)) return {};
  Reach places(body.size() + 1);
  places.back() = {to};
  std::vector<int> seen_for(to - from + 1, -1);
  for (int dot = static_cast<int>(body.size()) - 1; dot >= 0; --dot) {
    const auto note = [&](int place) {
      if (place >= from && std::exchange(seen_for[place - from], dot) != dot) places[dot].push_back(place);
      runtime_.spend(1);
    };
    for (const int end : places[dot + 1]) {
      if (is_variable(body[dot])) {
        parser_.for_each_origin(variable_of(body[dot]), end, note);
      } else if (end > from && word_[end - 1] == body[dot]) {
        note(end - 1);
      }
      if (dot == 0 && seen_for[0] == 0) return places;
    }
    if (places[dot].empty() || dot == 0) return {};
    std::ranges::sort(places[dot]);
  }
  return places;
}

// At most one way for each variable hands it the whole span, so if the rule has a way that does not,
// it is among those taken.
void Forest::add_ways(int span, int rule) {
  const Body& body = grammar_.rules[rule].body;
  const Reach places = reach(body, spans_[span].from, spans_[span].to);
  if (places.empty()) return;
  std::vector<int> cuts{spans_[span].from};
  std::vector<std::size_t> tried{0};
  for (std::size_t wanted = most_ + 1 + body.size(); wanted > 0 && !cuts.empty();) {
    const std::size_t dot = cuts.size() - 1;
    if (dot == body.size()) {
      Way way{.rule = rule};
      for (std::size_t at = 0; at < dot; ++at) {
        if (is_variable(body[at]))
          way.children.push_back(span_of(variable_of(body[at]), cuts[at], cuts[at + 1]));
      }
      spans_[span].ways.push_back(std::move(way));
      --wanted;
    }
    if (dot == body.size() || tried.back() == places[dot + 1].size()) {
      cuts.pop_back();
      tried.pop_back();
      continue;
    }
    const int end = places[dot + 1][tried.back()++];
    runtime_.spend(4);
    if (is_variable(body[dot]) ? parser_.derives(variable_of(body[dot]), cuts.back(), end)
                               : end == cuts.back() + 1) {
      cuts.push_back(end);
      tried.push_back(0);
    }
  }
}

// Only variables with the same span can form a cycle. Expands them all, then settles each one that has
// a way through settled or shorter spans.
Task<> Forest::settle(int span) {
  const auto is_open = [this, from = spans_[span].from, to = spans_[span].to](int other) {
    return !spans_[other].settled && spans_[other].from == from && spans_[other].to == to;
  };
  std::vector<int> group;
  for (std::vector<int> waiting{span}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    if (!spans_[next].ways.empty()) continue;
    group.push_back(next);
    for (const int rule : rules_[spans_[next].variable]) {
      add_ways(next, rule);
      co_await runtime_.checkpoint();
    }
    for (const Way& way : spans_[next].ways)
      std::ranges::copy_if(way.children, back_inserter(waiting), is_open);
  }
  const auto is_safe = [&](const Way& way) { return std::ranges::none_of(way.children, is_open); };
  while (!std::ranges::none_of(group, is_open)) {
    for (const int member : std::views::reverse(group)) {
      if (spans_[member].settled) continue;
      std::vector<Way>& ways = spans_[member].ways;
      const auto safe = std::ranges::find_if(ways, is_safe);
      runtime_.spend(std::ssize(ways));
      if (safe == ways.end()) continue;
      std::swap(ways.front(), *safe);
      spans_[member].settled = true;
    }
    co_await runtime_.checkpoint();
  }
}

Task<Trees> Forest::trees(int most) {
  assert(most > 0 && parser_.derives(kStart, 0, length(word_)));
  most_ = most;
  Trees found;
  std::vector<Changes> plans(1);
  for (std::size_t turn = 0; turn < plans.size() && std::ssize(found.trees) < most; ++turn) {
    const Changes changes = plans[turn];
    std::size_t applied = 0;
    Tree tree;
    for (std::vector<int> waiting{span_of(kStart, 0, length(word_))}; !waiting.empty();) {
      if (tree.size() == kMostNodes) co_return {.trees = std::move(found.trees), .more = true};
      const int next = waiting.back();
      waiting.pop_back();
      if (!spans_[next].settled) co_await settle(next);
      const Span& span = spans_[next];
      assert(!span.ways.empty());
      const bool is_changed = applied < changes.size() && changes[applied].first == tree.size();
      const std::size_t way = is_changed ? changes[applied++].second : 0;
      if (applied == changes.size() && way + 1 < span.ways.size() && std::ssize(plans) <= most) {
        plans.push_back(changes);
        if (is_changed) plans.back().pop_back();
        plans.back().emplace_back(tree.size(), way + 1);
      }
      tree.push_back({.rule = span.ways[way].rule, .from = span.from, .to = span.to});
      waiting.insert(waiting.end(), span.ways[way].children.rbegin(), span.ways[way].children.rend());
      runtime_.spend(kWorkPerNode);
      co_await runtime_.checkpoint();
    }
    found.trees.push_back(std::move(tree));
  }
  found.more = plans.size() > found.trees.size();
  co_return found;
}

}  // namespace covergram
