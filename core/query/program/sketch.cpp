#include "query/program/sketch.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <utility>

#include "grammar/hash.hpp"
#include "grammar/lengths.hpp"
#include "grammar/order.hpp"
#include "language/trees.hpp"

namespace covergram::query::program {
namespace {

constexpr Work kWorkPerRule = 100;

Symbol append(std::vector<Body>& list, Body item) {
  list.push_back(std::move(item));
  return symbol_of(static_cast<int>(list.size()) - 1);
}

}  // namespace

Body Sketch::stretch(Place place) const {
  return {forms[place.form].begin() + place.from, forms[place.form].begin() + place.to};
}

std::optional<Slot> Sketch::slot_at(Place place) const {
  if (place.to != place.from + 1 || !is_variable(forms[place.form][place.from])) return std::nullopt;
  return variable_of(forms[place.form][place.from]);
}

bool Sketch::holds(Slot slot, Symbol member) const { return std::ranges::contains(slots[slot], member); }

bool Sketch::is_repetition(Form form) const {
  const Body& body = forms[form];
  return body.size() == 2 && is_variable(body[0]) && is_variable(body[1]) &&
         holds(variable_of(body[0]), symbol_of(form));
}

Symbol Sketch::member_for(Body symbols) {
  if (symbols.size() == 1 && !is_variable(symbols.front())) return symbols.front();
  const auto same = std::ranges::find(forms, symbols);
  return same == forms.end() ? append(forms, std::move(symbols))
                             : symbol_of(static_cast<Form>(same - forms.begin()));
}

Slot Sketch::open(Place place) {
  if (const auto slot = slot_at(place)) return *slot;
  if (place.form == kRoot) {
    const Symbol wrapper = append(forms, forms[kRoot]);
    forms[kRoot] = {append(slots, {wrapper})};
    place.form = variable_of(wrapper);
  }
  const Symbol slot = append(slots, {member_for(stretch(place))});
  Body& body = forms[place.form];
  body.insert(body.erase(body.begin() + place.from, body.begin() + place.to), slot);
  return variable_of(slot);
}

void Sketch::add(Slot slot, const Body& members) {
  for (const Symbol member : members) {
    if (!holds(slot, member)) slots[slot].push_back(member);
  }
}

void Sketch::remove(Slot slot, const Body& members) {
  std::erase_if(slots[slot], [&](Symbol member) { return std::ranges::contains(members, member); });
}

void Sketch::add_word(WordView word) { add(open({kRoot, 0, 1}), {member_for(body_of(word))}); }

Symbol Sketch::around(WordView before, Slot like, WordView after) {
  Body body = body_of(before);
  body.push_back(append(slots, slots[like]));
  body.insert(body.end(), after.begin(), after.end());
  slots.back().push_back(append(forms, std::move(body)));
  return slots.back().back();
}

Symbol Sketch::repetition_of(const Body& members) {
  const Symbol first = append(slots, members);
  const Symbol repetition = append(forms, {first, append(slots, members)});
  add(variable_of(first), {repetition});
  return repetition;
}

Guess::Guess(Sketch from, Runtime& runtime) : sketch_(std::move(from)), runtime_(&runtime) {
  find_shortest();
  find_contexts();
  Map<Body, Slot> firsts;
  for (Slot slot = 0; Body set : sketch_.slots) {
    std::ranges::sort(set);
    runtime.spend(kWorkPerRule + 10 * std::ssize(set));
    twins_.push_back(firsts.try_emplace(std::move(set), slot++).first->second);
  }
}

// Of equally short members a slot keeps the oldest, so that questions come again and need not be asked.
void Guess::find_shortest() {
  lengths_.assign(sketch_.forms.size(), kNever);
  shortest_.assign(sketch_.slots.size(), 0);
  std::vector<int> least(sketch_.slots.size(), kNever);
  for (bool changed = true; std::exchange(changed, false);) {
    for (Form at = 0; const Body& body : sketch_.forms)
      lengths_[at++] = covergram::shortest_word(body, least);
    for (Slot slot = 0; slot < std::ssize(least); ++slot) {
      for (const Symbol member : members(slot)) {
        const int own = is_variable(member) ? lengths_[variable_of(member)] : 1;
        if (own >= least[slot]) continue;
        least[slot] = own;
        shortest_[slot] = member;
        changed = true;
      }
    }
  }
  for (Body& set : sketch_.slots) {
    std::erase_if(
        set, [&](Symbol member) { return is_variable(member) && lengths_[variable_of(member)] == kNever; });
  }
}

// Dijkstra's algorithm, on the length of a shortest word that uses each form.
void Guess::find_contexts() {
  places_.resize(sketch_.slots.size());
  holders_.resize(sketch_.forms.size());
  std::vector<int> waiting(sketch_.forms.size(), kNever);
  std::vector<bool> done(sketch_.forms.size());
  for (waiting[kRoot] = lengths_[kRoot];;) {
    const auto next = std::ranges::min_element(waiting);
    const int total = std::exchange(*next, kNever);
    if (total == kNever) break;
    const auto outer = static_cast<Form>(next - waiting.begin());
    done[outer] = true;
    forms_.push_back(outer);
    for (int at = 0; at < std::ssize(form(outer)); ++at) {
      if (!is_variable(form(outer)[at])) continue;
      const Slot slot = variable_of(form(outer)[at]);
      slots_.push_back(slot);
      places_[slot] = {outer, at, at + 1};
      const int around = total - (is_variable(shortest_[slot]) ? lengths_[variable_of(shortest_[slot])] : 1);
      for (const Symbol member : members(slot) | std::views::filter(is_variable)) {
        const Form inner = variable_of(member);
        holders_[inner].push_back(slot);
        if (done[inner] || around + lengths_[inner] >= waiting[inner]) continue;
        waiting[inner] = around + lengths_[inner];
        std::swap(holders_[inner].front(), holders_[inner].back());
      }
    }
  }
  for (std::vector<int>* list : {&forms_, &slots_}) {
    std::ranges::sort(*list);
    std::ranges::reverse(*list);
  }
}

Word Guess::shortest_word(Symbol member) const {
  if (!is_variable(member)) return Word(1, static_cast<Terminal>(member));
  return shortest_word(Place{variable_of(member), 0, static_cast<int>(form(variable_of(member)).size())});
}

Word Guess::shortest_word(Place place) const {
  Word word;
  for (int at = place.from; at < place.to; ++at) {
    const Symbol symbol = form(place.form)[at];
    word += shortest_word(is_variable(symbol) ? shortest_[variable_of(symbol)] : symbol);
  }
  return word;
}

Guess::Context Guess::context(Place place) const {
  if (slots_.empty()) return {};
  assert(place.form == kRoot || !holders_[place.form].empty());
  Context outer = place.form == kRoot ? Context{} : context(places_[holders_[place.form].front()]);
  return {
      outer.before + shortest_word(Place{place.form, 0, place.from}),
      shortest_word(Place{place.form, place.to, static_cast<int>(form(place.form).size())}) + outer.after};
}

Grammar Guess::grammar(bool shared) const {
  Grammar result;
  std::vector<bool> written(sketch_.slots.size());
  for (const Form head : forms_) {
    Body body = form(head);
    for (Symbol& symbol : body) {
      if (!is_variable(symbol)) continue;
      const Slot slot = shared ? twins_[variable_of(symbol)] : variable_of(symbol);
      symbol = symbol_of(variable_of_slot(slot));
      if (written[slot]) continue;
      written[slot] = true;
      for (const Symbol member : members(slot)) result.rules.push_back({variable_of_slot(slot), {member}});
    }
    result.rules.push_back({head, std::move(body)});
  }
  runtime_->spend(kWorkPerRule * std::ssize(result.rules));
  return result;
}

bool Guess::generates(WordView word) const {
  if (!parser_) parser_.emplace(grammar());
  return parser_->accepts(word, *runtime_);
}

bool Guess::has_words(Symbol member) const {
  return !is_variable(member) || lengths_[variable_of(member)] < kNever;
}

Task<std::vector<Edge>> Guess::edges_in(Word word) const {
  const Grammar separate = grammar(false);
  const Parse parsed = co_await parse(separate, word, 1, *runtime_);
  std::vector<Edge> edges;
  for (const Tree& tree : parsed.found.trees) {
    for (const TreeNode& node : tree) {
      const auto& [head, body] = separate.rules[node.rule];
      if (head < variable_of_slot(0)) continue;
      const Edge edge{head - variable_of_slot(0), body.front()};
      if (!std::ranges::contains(edges, edge)) edges.push_back(edge);
    }
  }
  co_return edges;
}

// The parser tells only of stretches that a derivation may use, so a new start lets any variable stand
// anywhere.
void Guess::chart(WordView word) const {
  const Variable count = variable_of_slot(static_cast<int>(sketch_.slots.size()));
  Grammar anywhere = shifted(grammar());
  const Symbol any = symbol_of(count + 1);
  anywhere.rules.push_back({kStart, {any}});
  for (const Form inner : forms_) anywhere.rules.push_back({kStart, {any, symbol_of(inner + 1), any}});
  for (const Slot slot : slots_) {
    anywhere.rules.push_back({kStart, {any, symbol_of(variable_of_slot(twins_[slot]) + 1), any}});
  }
  anywhere.rules.push_back({count + 1, {}});
  for (const Terminal terminal : word) anywhere.rules.push_back({count + 1, {any, terminal}});
  charter_.emplace(anywhere).accepts(word, *runtime_);
}

bool Guess::slot_derives(Slot slot, int from, int to) const {
  return form_derives(variable_of_slot(twins_[slot]), from, to);
}

bool Guess::form_derives(Form form, int from, int to) const {
  runtime_->spend(4);
  return charter_->derives(form + 1, from, to);
}

}  // namespace covergram::query::program
