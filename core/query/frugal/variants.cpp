#include "query/frugal/variants.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grammar/order.hpp"

namespace covergram::query {
namespace {

constexpr int kLargestGuess = 150;
constexpr std::size_t kMostEdits = 1500;
constexpr std::size_t kMostSymbols = 12;  // Of those that an edit may bring in.
constexpr std::size_t kLongestStretch = 4;

// Rules to add, and the position of one to drop.
struct Edit {
  std::vector<Rule> added;
  int dropped = -1;

  friend auto operator<=>(const Edit&, const Edit&) = default;
};

Body spliced(Body body, std::size_t from, std::size_t to, const Body& filling) {
  const auto at = body.erase(body.begin() + static_cast<int>(from), body.begin() + static_cast<int>(to));
  body.insert(at, filling.begin(), filling.end());
  return body;
}

// A stretch becomes one symbol or none, or a variable becomes one of its right sides.
std::vector<Body> bodies_near(const Body& body, const Grammar& guess, const Body& symbols) {
  std::vector<Body> bodies{body, {body.rbegin(), body.rend()}};
  for (std::size_t from = 0; from <= body.size(); ++from) {
    for (std::size_t to = from; to <= std::min(body.size(), from + kLongestStretch); ++to) {
      bodies.push_back(spliced(body, from, to, {}));
      for (const Symbol symbol : symbols) {
        if (is_variable(symbol) || to <= from + 1) bodies.push_back(spliced(body, from, to, {symbol}));
      }
    }
    for (const Rule& rule : guess.rules) {
      if (from < body.size() && body[from] == symbol_of(rule.head)) {
        bodies.push_back(spliced(body, from, from + 1, rule.body));
      }
    }
  }
  return bodies;
}

std::vector<Edit> edits_of(const Grammar& guess, const Body& symbols) {
  const int variables = variable_count(guess);
  std::vector<Edit> edits;
  for (int position = 0; const Rule& rule : guess.rules) {
    for (const Body& body : bodies_near(rule.body, guess, symbols)) {
      edits.push_back({{{rule.head, body}}});
      edits.push_back({{{rule.head, body}}, position});
    }
    for (Variable head = 0; head < variables; ++head) {
      edits.push_back({{{head, rule.body}}});
      edits.push_back({{{head, rule.body}}, position});
    }
    ++position;
  }
  for (Variable head = 0; head < variables; ++head) {
    const Symbol self = symbol_of(head);
    for (const Symbol first : symbols) {
      for (const Body& body : {Body{first}, {first, self}, {self, first}, {self, first, self}}) {
        edits.push_back({{{head, body}}});
      }
      for (const Symbol last : symbols) edits.push_back({{{head, {first, self, last}}}});
    }
  }
  return edits;
}

Body part(const Body& body, std::size_t from, std::size_t to) {
  return {body.begin() + static_cast<int>(from), body.begin() + static_cast<int>(to)};
}

// A stretch uvw becomes a new variable that derives uⁿvwⁿ.
void add_pumpings(const Grammar& guess, int position, std::vector<Edit>& edits) {
  const auto& [head, body] = guess.rules[position];
  const Variable fresh = variable_count(guess);
  for (std::size_t from = 0; from < body.size(); ++from) {
    for (std::size_t to = from + 1; to <= std::min(body.size(), from + kLongestStretch); ++to) {
      const Body stretch = part(body, from, to);
      const Rule user{head, spliced(body, from, to, {symbol_of(fresh)})};
      for (std::size_t open = 0; open <= stretch.size(); ++open) {
        for (std::size_t close = open; close <= stretch.size() - (open == 0 ? 1 : 0); ++close) {
          edits.push_back(
              {{user, {fresh, stretch}, {fresh, spliced(stretch, open, close, {symbol_of(fresh)})}},
               position});
        }
      }
    }
  }
}

// One use of a variable goes to a copy that lacks one rule, at the top or at every level.
void add_narrowings(const Grammar& guess, int position, std::vector<Edit>& edits) {
  const Symbol fresh = symbol_of(variable_count(guess));
  for (std::size_t at = 0; at < guess.rules[position].body.size(); ++at) {
    Rule user = guess.rules[position];
    const Symbol old = std::exchange(user.body[at], fresh);
    for (const Rule& lacking : guess.rules) {
      if (symbol_of(lacking.head) != old) continue;
      for (const Symbol below : {old, fresh}) {
        Edit& edit = edits.emplace_back(Edit{{user}, position});
        for (const Rule& rule : guess.rules) {
          if (rule.head != lacking.head || rule == lacking) continue;
          edit.added.push_back({variable_of(fresh), rule.body});
          std::ranges::replace(edit.added.back().body, old, below);
        }
      }
    }
  }
}

}  // namespace

std::vector<Grammar> variants_of(const Grammar& guess, WordView alphabet, Runtime& runtime) {
  if (size(guess) > kLargestGuess) return {};
  Random& random = runtime.random;
  const int variables = variable_count(guess);
  Body symbols = body_of(alphabet);
  for (Variable variable = 0; variable < variables; ++variable) symbols.push_back(symbol_of(variable));
  random.shuffle(symbols);
  symbols.resize(std::min(symbols.size(), kMostSymbols));

  std::vector<Edit> edits = edits_of(guess, symbols);
  std::erase_if(edits,
                [&](const Edit& edit) { return std::ranges::contains(guess.rules, edit.added.front()); });
  for (int position = 0; position < std::ssize(guess.rules); ++position) {
    add_pumpings(guess, position, edits);
    add_narrowings(guess, position, edits);
  }
  std::ranges::sort(edits);
  edits.erase(std::ranges::unique(edits).begin(), edits.end());
  runtime.spend(200 * std::ssize(edits));
  random.shuffle(edits);
  edits.resize(std::min(edits.size(), kMostEdits));
  runtime.spend(std::ssize(edits) * 20 * size(guess));

  std::vector<Grammar> variants;
  for (Variable gone = 1; gone < variables; ++gone) {
    for (Variable kept = 0; kept < gone; ++kept) {
      std::vector<Variable> names(variables);
      std::iota(names.begin(), names.end(), 0);
      names[gone] = kept;
      variants.push_back(renamed(guess, names));
    }
  }
  for (const Edit& edit : edits) {
    auto& rules = variants.emplace_back(guess).rules;
    if (edit.dropped >= 0) rules.erase(rules.begin() + edit.dropped);
    rules.insert(rules.end(), edit.added.begin(), edit.added.end());
  }
  return variants;
}

}  // namespace covergram::query
