#include "query/program/shapes.hpp"

#include <algorithm>

#include "search/prepare/brackets.hpp"

namespace covergram::query::program {
namespace {

// What stands on one side of a joint. Past these come the terminals that are in no range.
enum Side : Symbol { kEdge, kDigit, kLetter, kWord, kFirstTerminal };

constexpr Symbol joint(Symbol left, Symbol right) { return left * (1 << 15) + right; }

bool matches_up(std::span<const Symbol> symbols, Symbol open, Symbol close) {
  return open == close ? std::ranges::count(symbols, open) % 2 == 0 : nesting(symbols, {open, close}) >= 0;
}

}  // namespace

Shapes::Shapes(const Sample& examples, int symbols) : kinds_(symbols, Kind::other) {
  const Spelling& spelling = examples.spelling;
  for (const Word& word : examples.accepted) {
    for (const Terminal terminal : word) {
      seen_.insert(terminal);
      if (terminal >= kinds_.size()) kinds_.resize(terminal + 1, Kind::other);
    }
  }
  for (int at = 0; const Word& listed : {spelling.digits, spelling.lower, spelling.upper, spelling.spaces}) {
    for (const Terminal terminal : listed) kinds_.at(terminal) = static_cast<Kind>(at);
    if (static_cast<Kind>(at) != Kind::space) all_[at] = body_of(listed);
    ++at;
  }
  for (const bool seen : {true, false}) {
    for (Symbol terminal = 0; terminal < std::ssize(kinds_); ++terminal) {
      if (!in_range(terminal) && is_seen(terminal) == seen)
        all_[static_cast<int>(kind(terminal))].push_back(terminal);
    }
  }

  Word candidates = spelling.brackets;
  for (const Terminal quote : spelling.quotes) candidates.append(2, quote);
  for (int at = 0; at < length(candidates); at += 2) {
    int votes = 0;
    for (const Word& word : examples.accepted) {
      if (word.find_first_of(candidates.substr(at, 2)) == Word::npos) continue;
      votes += matches_up(body_of(word), candidates[at], candidates[at + 1]) ? 1 : -3;
    }
    if (votes > 0) pairs_ += candidates.substr(at, 2);
  }

  // Spaces may prove optional, so what stands around them counts as meeting, unless a word would run on.
  for (const WordView word : examples.accepted) {
    for (int at = 0; at <= length(word); ++at) {
      const WordView before = word.substr(0, at);
      for (WordView after = word.substr(at);; after.remove_prefix(1)) {
        joints_.insert(joint(side(before, true), side(after, false)));
        if (ends_in_word(before)) joints_.insert(joint(kWord, side(after, false)));
        if (after.empty() || kind(after.front()) != Kind::space || ends_in_word(before)) break;
      }
    }
  }
}

Symbol Shapes::side(WordView text, bool last) const {
  if (text.empty()) return kEdge;
  const Symbol terminal = last ? text.back() : text.front();
  if (!in_range(terminal)) return kFirstTerminal + terminal;
  return is_letter(terminal) ? kLetter : kDigit;
}

bool Shapes::ends_in_word(WordView text) const {
  return text.size() > 1 && is_letter(text.back()) && is_letter(text[text.size() - 2]);
}

bool Shapes::may_meet(WordView before, WordView after) const {
  return joints_.contains(joint(ends_in_word(before) ? kWord : side(before, true), side(after, false)));
}

bool Shapes::splits_token(const Body& symbols, int at) const {
  if (at == 0 || at == std::ssize(symbols)) return false;
  const Kind left = kind(symbols[at - 1]);
  const Kind right = kind(symbols[at]);
  return (left == right && left != Kind::other) || (left == Kind::upper && right == Kind::lower);
}

bool Shapes::is_whole(const Body& symbols, int from, int to) const {
  return !splits_token(symbols, from) && !splits_token(symbols, to) &&
         is_balanced(std::span(symbols).subspan(from, to - from));
}

bool Shapes::is_balanced(std::span<const Symbol> symbols) const {
  for (int at = 0; at < length(pairs_); at += 2) {
    if (!matches_up(symbols, pairs_[at], pairs_[at + 1])) return false;
  }
  return true;
}

std::vector<Body> Shapes::groups(const Body& members) const {
  std::vector<Body> found;
  std::array<Body, kRanges.size()> ranges;
  for (const Symbol member : members) {
    (in_range(member) ? ranges[static_cast<int>(kind(member))] : found.emplace_back()).push_back(member);
  }
  for (Body& range : ranges) {
    std::ranges::sort(range);
    if (std::ssize(range) >= kSmallestRange) {
      found.push_back(range);
    } else {
      for (const Symbol member : range) found.push_back({member});
    }
  }
  return found;
}

}  // namespace covergram::query::program
