#include "query/program/shapes.hpp"

#include <algorithm>

#include "search/prepare/brackets.hpp"

namespace covergram::query::program {
namespace {

// What stands on one side of a joint. Past these come the terminals that are in no range.
enum Side : Symbol { kEdge, kDigit, kLetter, kWord, kFirstTerminal };

constexpr int kKeywordCount = 3;
// So many signs are those of a text. Fewer may be operators, each with its own ways.
constexpr int kFewestSigns = 12;

constexpr Symbol joint(Symbol left, Symbol right) { return left * (1 << 14) + right; }

bool matches_up(std::span<const Symbol> symbols, Brackets pair) {
  return pair.open == pair.close ? std::ranges::count(symbols, pair.open) % 2 == 0
                                 : nesting(symbols, pair) >= 0;
}

}  // namespace

Shapes::Shapes(const Sample& examples, int symbols) : kinds_(symbols, Kind::other) {
  const Spelling& spelling = examples.spelling;
  Set<Symbol> seen;
  for (const Word& word : examples.accepted) seen.insert(word.begin(), word.end());

  for (int at = 0; const Word& listed : {spelling.digits, spelling.lower, spelling.upper, spelling.spaces}) {
    for (const Terminal terminal : listed) kinds_.at(terminal) = static_cast<Kind>(at);
    all_[at++] = body_of(listed);
  }
  std::ranges::reverse(all_[static_cast<int>(Kind::space)]);
  for (const bool is_seen : {true, false}) {
    for (Symbol terminal = 0; terminal < std::ssize(kinds_); ++terminal) {
      if (kind(terminal) == Kind::other && seen.contains(terminal) == is_seen)
        all_.back().push_back(terminal);
    }
  }

  find_pairs(examples);
  find_keywords(examples.accepted);
  find_joints(examples.accepted);
}

void Shapes::find_pairs(const Sample& examples) {
  Word candidates = examples.spelling.brackets;
  for (const Terminal quote : examples.spelling.quotes) candidates.append(2, quote);
  for (int at = 0; at < length(candidates); at += 2) {
    int votes = 0;
    for (const Word& word : examples.accepted) {
      if (word.find_first_of(candidates.substr(at, 2)) == Word::npos) continue;
      votes += matches_up(body_of(word), {candidates[at], candidates[at + 1]}) ? 1 : -3;
    }
    if (votes > 0) pairs_ += candidates.substr(at, 2);
  }
}

void Shapes::find_keywords(const Words& examples) {
  Map<Word, int> counts;
  for (const WordView word : examples) {
    for (int at = 0; at < length(word); ++at) {
      const Word run = letters(word.substr(at), false);
      if (run.size() > 1 && ++counts[run] == kKeywordCount) keywords_.insert(run);
      at += length(run);
      if (at == length(word) || kind(word[at]) != Kind::space) bare_.insert(run);
    }
  }
}

// Spaces may prove optional, so what stands around them counts as meeting, unless a word would run on.
void Shapes::find_joints(const Words& examples) {
  for (const WordView word : examples) {
    for (int at = 0; at <= length(word); ++at) {
      const WordView before = word.substr(0, at);
      token_joints_.insert(joint_of(before, word.substr(at)));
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

Word Shapes::letters(WordView text, bool last) const {
  int count = 0;
  while (count < length(text) && is_letter(text[last ? length(text) - 1 - count : count])) ++count;
  return Word(text.substr(last ? length(text) - count : 0, count));
}

Symbol Shapes::token(WordView text, bool last) const {
  while (!text.empty() && kind(last ? text.back() : text.front()) == Kind::space) {
    text = text.substr(last ? 0 : 1, text.size() - 1);
  }
  const auto keyword = keywords_.find(letters(text, last));
  if (keyword == keywords_.end()) return side(text, last);
  return kFirstTerminal + static_cast<Symbol>(std::ssize(kinds_) + (keyword - keywords_.begin()));
}

bool Shapes::do_meet(WordView before, WordView after) const {
  return may_meet(before, after) && token_joints_.contains(joint_of(before, after));
}

Symbol Shapes::joint_of(WordView before, WordView after) const {
  const bool spaced = (!before.empty() && kind(before.back()) == Kind::space) ||
                      (!after.empty() && kind(after.front()) == Kind::space);
  return 2 * joint(token(before, true), token(after, false)) + (spaced ? 1 : 0);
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
  return !splits_token(symbols, from) && !splits_token(symbols, to) && !tears_pair(symbols, from, to);
}

bool Shapes::tears_pair(const Body& symbols, int from, int to) const {
  for (int at = 0; at < length(pairs_); at += 2) {
    const Brackets pair{pairs_[at], pairs_[at + 1]};
    if (!matches_up(std::span(symbols).subspan(from, to - from), pair) && matches_up(symbols, pair))
      return true;
  }
  return false;
}

std::vector<Body> Shapes::groups(const Body& members) const {
  std::vector<Body> found;
  std::array<Body, 5> ranges;
  for (const Symbol member : members) {
    (!is_variable(member) ? ranges[static_cast<int>(kind(member))] : found.emplace_back()).push_back(member);
  }
  for (Body& range : ranges) {
    std::ranges::sort(range);
    if (std::ssize(range) >= (&range == &ranges.back() ? kFewestSigns : kSmallestRange)) {
      found.push_back(range);
    } else {
      for (const Symbol member : range) found.push_back({member});
    }
  }
  return found;
}

}  // namespace covergram::query::program
