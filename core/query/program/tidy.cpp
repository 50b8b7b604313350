#include "query/program/tidy.hpp"

#include <algorithm>
#include <iterator>

#include "grammar/order.hpp"
#include "grammar/simplify.hpp"

namespace covergram::query::program {
namespace {

Body without(Body set, const Body& others) {
  std::erase_if(set, [&](Symbol member) { return std::ranges::contains(others, member); });
  return set;
}

Body sorted(Body set) {
  std::ranges::sort(set);
  return set;
}

bool joins_two(const Rule& rule) {
  return rule.body.size() > 1 && rule.body.front() == symbol_of(rule.head) &&
         rule.body.back() == symbol_of(rule.head);
}

// Writes A → A , A | x | y as the list that it is: A → B | A , B and B → x | y.
Grammar with_lists(Grammar grammar) {
  Variable item = variable_count(grammar);
  for (const auto& own : rules_by_head(grammar)) {
    if (std::ranges::none_of(own, [&](int at) { return joins_two(grammar.rules[at]); })) continue;
    const Variable list = grammar.rules[own.front()].head;
    const bool has_separator = std::ranges::any_of(
        own, [&](int at) { return joins_two(grammar.rules[at]) && grammar.rules[at].body.size() > 2; });
    bool may_be_empty = false;
    for (const int at : own) {
      Rule& rule = grammar.rules[at];
      if (joins_two(rule)) {
        rule.body.back() = symbol_of(item);
      } else if (rule.body.empty() && !has_separator) {
        may_be_empty = true;
      } else {
        rule.head = item;
      }
    }
    if (!may_be_empty) grammar.rules.push_back({list, {symbol_of(item)}});
    ++item;
  }
  return simplify(std::move(grammar));
}

// The slots in use, those with the same members together.
std::vector<std::vector<Slot>> twins_of(const Guess& guess) {
  Map<Slot, Body> twins;
  for (const Slot slot : guess.slots()) twins[guess.twin(slot)].push_back(slot);
  std::vector<std::vector<Slot>> found;
  for (const auto& [first, slots] : twins) found.push_back(slots);
  return found;
}

// The smaller set that has the most of what is left of this one. A range is written whole, and not as a
// smaller one with the rest.
const Body* best_part(const Body& set, const Body& left, const std::vector<Body>& sets,
                      const Shapes& shapes) {
  const Body* best = nullptr;
  std::size_t most = 1;
  for (const Body& part : sets) {
    if (part.size() <= most || part.size() == set.size() || !std::ranges::includes(set, part)) continue;
    const auto is_torn = [&](const Body& group) {
      const std::size_t outside = without(group, part).size();
      return shapes.in_range(group.front()) && outside > 0 && outside < group.size();
    };
    const std::size_t gained = left.size() - without(left, part).size();
    if (gained <= most || std::ranges::any_of(shapes.groups(set), is_torn)) continue;
    best = &part;
    most = gained;
  }
  return best;
}

class Tidier {
 public:
  Tidier(Trials& trials, Words accepted)
      : trials_(trials),
        guess_(trials.guess()),
        kept_(std::move(accepted)),
        least_(size(readable(guess_, trials.shapes))) {
    std::erase_if(kept_, [&](const Word& word) { return !guess_.generates(word); });
  }

  // Tries one change for each set of members. True if any was made.
  Task<bool> sweep(Tidying tidying) {
    bool changed = false;
    for (std::vector<Slot> slots : twins_of(guess_)) {
      std::vector<Body> options;
      const Body members = guess_.members(slots.front());
      if (tidying == Tidying::shorten) {
        for (const auto& others : twins_of(guess_)) {
          const Body& set = guess_.members(others.front());
          if (without(set, members).size() < set.size()) options.push_back(set);
        }
      }
      for (const Body& group : trials_.shapes.groups(members)) options.push_back(without(members, group));
      std::erase_if(slots, [&](Slot slot) { return !std::ranges::contains(guess_.slots(), slot); });
      for (const Body& option : options) {
        co_await trials_.runtime.checkpoint();
        if (trials_.runtime.spent() > trials_.deadline) co_return false;
        if (slots.empty() || !replace(slots, option, tidying)) continue;
        changed = true;
        break;
      }
    }
    co_return changed;
  }

 private:
  // Gives the slots these members, if that is a gain.
  bool replace(const std::vector<Slot>& slots, const Body& members, Tidying tidying) {
    const Shapes& shapes = trials_.shapes;
    const Body lost = without(guess_.members(slots.front()), members);
    const Body gained = without(members, guess_.members(slots.front()));
    const auto [before, after] = guess_.context(guess_.place_of(slots.front()));
    const auto is_old = [&](Symbol member) {
      return guess_.generates(before + guess_.shortest_word(member) + after);
    };
    if (members.empty() || (lost.empty() && gained.empty()) || !std::ranges::all_of(gained, is_old))
      return false;
    Sketch next = guess_.sketch();
    for (const Slot slot : slots) next.slots[slot] = members;
    const Guess other(next, trials_.runtime);
    for (const Slot slot : slots) {
      if (!keeps_words(guess_, other, slot, lost, shapes)) return false;
      const Body added = without(other.members(slot), guess_.members(slot));
      if (std::ranges::contains(other.slots(), slot) && !keeps_words(other, guess_, slot, added, shapes))
        return false;
    }
    const int smaller = size(readable(other, shapes));
    const auto stays = [&](const Word& word) { return other.generates(word); };
    const bool pays = gained.empty() ? tidying == Tidying::prune || smaller <= least_ : smaller < least_;
    if (!pays || (!lost.empty() && !std::ranges::all_of(kept_, stays)) || trials_.is_refuted(other))
      return false;
    least_ = smaller;
    trials_.assume(std::move(next));
    return true;
  }

  Trials& trials_;
  const Guess& guess_;
  Words kept_;
  int least_;
};

}  // namespace

Grammar readable(const Guess& guess, const Shapes& shapes) {
  // Besides the slots' own sets, their ranges and what two of them have in common may deserve a name.
  Set<Body> named;
  for (const Slot slot : guess.slots()) named.insert(sorted(guess.members(slot)));
  const std::vector<Body> own = named.values();
  for (const Body& set : own) {
    for (const Body& group : shapes.groups(set)) named.insert(group);
    for (const Body& other : own) {
      Body common;
      std::ranges::set_intersection(set, other, std::back_inserter(common));
      if (std::ranges::count_if(common, is_variable) > 1) named.insert(common);
    }
  }
  const std::vector<Body>& sets = named.values();
  const auto symbol_for = [&](const Body& set) {
    return symbol_of(guess.variable_of_slot(static_cast<int>(named.find(set) - named.begin())));
  };

  Grammar grammar;
  for (const Form form : guess.forms()) {
    Body body = guess.form(form);
    for (Symbol& symbol : body) {
      if (is_variable(symbol)) symbol = symbol_for(sorted(guess.members(variable_of(symbol))));
    }
    grammar.rules.push_back({form, std::move(body)});
  }
  for (const Body& set : sets) {
    const Variable head = variable_of(symbol_for(set));
    for (Body left = set; !left.empty();) {
      const Body* part = best_part(set, left, sets, shapes);
      grammar.rules.push_back({head, {part != nullptr ? symbol_for(*part) : left.front()}});
      left = without(left, part != nullptr ? *part : Body{left.front()});
    }
  }
  return in_reading_order(with_lists(simplify(std::move(grammar))));
}

Task<> tidy(Trials& trials, const Words& accepted, Tidying tidying) {
  Tidier tidier(trials, accepted);
  while (co_await tidier.sweep(Tidying::prune)) {
  }
  while (tidying == Tidying::shorten && co_await tidier.sweep(Tidying::shorten)) {
  }
}

}  // namespace covergram::query::program
