#include "ants/merger.hpp"

#include <algorithm>
#include <utility>

#include "grammar/lengths.hpp"
#include "steps/sort.hpp"

namespace covergram::ants {
namespace {

constexpr Work kWorkPerLookup = 15;

}  // namespace

Merger::Merger(const Grammar& grammar, const Sample& sample, Runtime& runtime)
    : runtime_(runtime),
      depth_(sample.depth),
      accepted_(sample.accepted.begin(), sample.accepted.end()),
      empty_(variable_count(grammar)),
      rule_count_(static_cast<int>(grammar.rules.size())),
      facts_(empty_ + 1) {
  for (int at = 0; const auto& [head, body] : grammar.rules) {
    auto next = std::ranges::find_if(body, is_variable);
    Production rule{.head = head, .lead = Word(body.begin(), next), .left = empty_, .right = empty_};
    if (next != body.end()) rule.left = variable_of(*next++);
    if (next != body.end()) rule.right = variable_of(*next);
    facts_[head].rules.push_back(at);
    facts_[rule.left].uses.push_back(at);
    if (rule.right != rule.left) facts_[rule.right].uses.push_back(at);
    rules_.push_back(std::move(rule));
    ++at;
  }
  sort_stably(accepted_);
  offer_word(empty_, {});
  offer_context(kStart, {}, {});
}

int Merger::reach(Variable variable) const {
  const Standing& now = facts_[variable].now;
  return now.shortest == kNone ? kNever : std::max(now.horizon, length(word(variable, now.shortest)) - 1);
}

// False if the word, in the variable's context, is short enough to count and is not in the sample.
bool Merger::fits(Variable variable, WordView middle) {
  const Standing& now = facts_[variable].now;
  if (length(middle) > now.horizon) return true;
  runtime_.spend(kWorkPerLookup);
  // Compared in place, because the sentence may be long, and mostly differs where the middle begins.
  const auto order = [&](WordView opener) {
    const WordView rest = opener.substr(now.before.size());
    const int first = rest.substr(0, middle.size()).compare(middle);
    return first != 0 ? first : rest.substr(middle.size()).compare(now.after);
  };
  const auto found = std::ranges::lower_bound(now.openers, 0, {}, order);
  return found != now.openers.end() && order(*found) == 0;
}

void Merger::save(Variable variable) {
  if (!std::exchange(facts_[variable].is_saved, true)) saved_.emplace_back(variable, facts_[variable].now);
}

bool Merger::offer_word(Variable variable, const Word& offered) {
  Facts& facts = facts_[variable];
  runtime_.spend(kWorkPerLookup + length(offered) / 8);
  if (length(offered) > reach(variable) || facts.words.contains(offered)) return true;
  if (!fits(variable, offered)) return false;
  save(variable);
  Standing& now = facts.now;
  if (now.shortest == kNone || offered.size() < word(variable, now.shortest).size()) now.shortest = now.words;
  facts.words.insert(offered);
  agenda_.push_back({.variable = variable, .word = now.words++});
  return true;
}

void Merger::offer_context(Variable variable, const Word& before, const Word& after) {
  Standing& now = facts_[variable].now;
  const int horizon = depth_ - length(before) - length(after);
  if (horizon <= now.horizon || variable == empty_) return;
  save(variable);
  agenda_.push_back({.variable = variable, .old_horizon = std::exchange(now.horizon, horizon)});
  now.before = before;
  now.after = after;
  const auto opening = [&](WordView accepted) { return accepted.substr(0, before.size()); };
  now.openers = std::ranges::equal_range(accepted_, WordView(before), {}, opening);
  runtime_.spend(4 * kWorkPerLookup + length(before));
}

void Merger::offer_contexts(const Production& rule) {
  const Standing& head = facts_[rule.head].now;
  const Standing& left = facts_[rule.left].now;
  const Standing& right = facts_[rule.right].now;
  if (left.shortest == kNone || right.shortest == kNone) return;
  const Word& left_word = word(rule.left, left.shortest);
  const Word& right_word = word(rule.right, right.shortest);
  const int room = head.horizon - length(rule.lead);
  if (room - length(right_word) > left.horizon) {
    offer_context(rule.left, head.before + rule.lead, right_word + head.after);
  }
  if (room - length(left_word) > right.horizon) {
    offer_context(rule.right, head.before + rule.lead + left_word, head.after);
  }
}

// Offers the head what one word of one side makes with each word of the other.
bool Merger::combine(const Production& rule, Variable Production::* side, int at, int longer_than) {
  const bool is_left = side == &Production::left;
  const Variable partner = is_left ? rule.right : rule.left;
  const Standing& others = facts_[partner].now;
  const int fixed = length(rule.lead) + length(word(rule.*side, at));
  const int room = reach(rule.head) - fixed;
  runtime_.spend(2);
  if (others.shortest == kNone || length(word(partner, others.shortest)) > room) return true;
  runtime_.spend(others.words);
  for (int other = 0, count = others.words; other < count; ++other) {
    const int extra = length(word(partner, other));
    if (extra > room || fixed + extra <= longer_than) continue;
    product_.assign(rule.lead)
        .append(word(rule.left, is_left ? at : other))
        .append(word(rule.right, is_left ? other : at));
    if (!offer_word(rule.head, product_)) return false;
  }
  return true;
}

bool Merger::follow_word(Variable variable, int at) {
  if (variable == into_ && !offer_word(from_, word(variable, at))) return false;
  if (variable == from_ && !offer_word(into_, word(variable, at))) return false;
  return std::ranges::all_of(facts_[variable].uses, [&](int use) {
    const Production& rule = rules_[use];
    if (rule.is_repeat) return true;
    if (at == facts_[variable].now.shortest) offer_contexts(rule);
    return (rule.left != variable || combine(rule, &Production::left, at, kNone)) &&
           (rule.right != variable || combine(rule, &Production::right, at, kNone));
  });
}

bool Merger::follow_context(Variable variable, int old_horizon) {
  const Facts& facts = facts_[variable];
  if (variable == into_) offer_context(from_, facts.now.before, facts.now.after);
  if (variable == from_) offer_context(into_, facts.now.before, facts.now.after);
  if (!std::ranges::all_of(facts.words, [&](const Word& own) { return fits(variable, own); })) return false;
  for (const int own : facts.rules) {
    const Production& rule = rules_[own];
    if (rule.is_repeat) continue;
    offer_contexts(rule);
    for (int at = 0, count = facts_[rule.left].now.words; at < count; ++at) {
      if (!combine(rule, &Production::left, at, old_horizon)) return false;
    }
  }
  return true;
}

bool Merger::begin(Variable into, Variable from) {
  into_ = into;
  from_ = from;
  const auto fits_shortest = [&](Variable one, Variable other) {
    return fits(one, word(other, facts_[other].now.shortest));
  };
  if (!fits_shortest(into, from) || !fits_shortest(from, into)) return false;
  for (const auto& [one, other] : {std::pair{into, from}, std::pair{from, into}}) {
    const Standing& now = facts_[other].now;
    if (now.horizon != kNone) offer_context(one, now.before, now.after);
    for (int at = 0; at < now.words; ++at) {
      if (!offer_word(one, word(other, at))) return false;
    }
  }
  return true;
}

Task<bool> Merger::saturate() {
  for (std::size_t turn = 0; turn < agenda_.size(); ++turn) {  // NOLINT(modernize-loop-convert): it grows
    const auto [variable, at, old_horizon] = agenda_[turn];
    if (!(at == kNone ? follow_context(variable, old_horizon) : follow_word(variable, at))) co_return false;
    co_await runtime_.checkpoint();
  }
  co_return true;
}

void Merger::rename(int rule) {
  Production& own = rules_[rule];
  if (own.is_repeat) return;
  if (own.head == from_) facts_[into_].rules.push_back(rule);
  if ((own.left == from_ || own.right == from_) && own.left != into_ && own.right != into_) {
    facts_[into_].uses.push_back(rule);
  }
  for (Variable* variable : {&own.head, &own.left, &own.right}) {
    if (*variable == from_) *variable = into_;
  }
  const std::vector<int>& siblings = facts_[own.head].rules;
  runtime_.spend(std::ssize(siblings));
  own.is_repeat =
      std::ranges::any_of(siblings, [&](int other) { return other != rule && rules_[other] == own; });
  if (own.is_repeat) --rule_count_;
}

void Merger::keep() {
  if (from_ != kNone) {
    for (const int rule : facts_[from_].rules) rename(rule);
    for (const int rule : facts_[from_].uses) rename(rule);
    facts_[from_] = {};
  }
  for (const auto& [variable, before] : saved_) facts_[variable].is_saved = false;
  saved_.clear();
  undo();
}

void Merger::undo() {
  for (auto& [variable, before] : saved_) {
    Facts& facts = facts_[variable];
    facts.words.erase(facts.words.begin() + before.words, facts.words.end());
    facts.now = std::move(before);
    facts.is_saved = false;
  }
  saved_.clear();
  agenda_.clear();
  into_ = from_ = kNone;
}

Grammar Merger::grammar() const {
  const auto name = [&](Variable variable) { return variable == from_ ? into_ : variable; };
  Grammar result;
  for (const Production& own : rules_) {
    if (own.is_repeat) continue;
    Rule& rule = result.rules.emplace_back(name(own.head), body_of(own.lead));
    for (const Variable variable : {own.left, own.right}) {
      if (variable != empty_) rule.body.push_back(symbol_of(name(variable)));
    }
  }
  return result;
}

}  // namespace covergram::ants
