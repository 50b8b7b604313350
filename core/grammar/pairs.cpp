#include "grammar/pairs.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "grammar/hash.hpp"

namespace covergram {
namespace {

struct Pair {
  int count = 0;
  Variable variable = kStart;  // Until it gets its own.
};

std::uint64_t pair_at(const Body& body, std::size_t at) {
  return (std::uint64_t{static_cast<std::uint32_t>(body[at])} << 32U) |
         static_cast<std::uint32_t>(body[at + 1]);
}

}  // namespace

Task<bool> share_pairs(Grammar& grammar, Runtime& runtime) {
  Map<std::uint64_t, Pair> pairs;
  int most = 0;
  for (const auto& [head, body] : grammar.rules) {
    for (std::size_t at = 0; body.size() > 2 && at + 1 < body.size(); ++at) {
      most = std::max(most, ++pairs[pair_at(body, at)].count);
      if (at + 2 < body.size() && pair_at(body, at) == pair_at(body, at + 1)) ++at;
    }
    runtime.spend(6 * std::ssize(body));
    co_await runtime.checkpoint();
  }
  if (most < 2) co_return false;

  const int enough = std::max(2, most / 3);
  Variable fresh = variable_count(grammar);
  std::vector<Rule> added;
  for (auto& [head, body] : grammar.rules) {
    if (body.size() <= 2) continue;
    Body shorter;
    for (std::size_t at = 0; at < body.size(); ++at) {
      Pair none;
      Pair& pair = at + 1 < body.size() ? pairs[pair_at(body, at)] : none;
      // Of two pairs that overlap, the more frequent goes first.
      if (pair.count < enough || (at + 2 < body.size() && pairs[pair_at(body, at + 1)].count > pair.count)) {
        shorter.push_back(body[at]);
        continue;
      }
      if (pair.variable == kStart) {
        pair.variable = fresh++;
        added.push_back({pair.variable, {body[at], body[at + 1]}});
      }
      shorter.push_back(symbol_of(pair.variable));
      ++at;
    }
    runtime.spend(8 * std::ssize(body));
    body = std::move(shorter);
    co_await runtime.checkpoint();
  }
  grammar.rules.insert(grammar.rules.end(), added.begin(), added.end());
  co_return true;
}

}  // namespace covergram
