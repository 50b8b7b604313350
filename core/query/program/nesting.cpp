#include "query/program/nesting.hpp"

#include <algorithm>

namespace covergram::query::program {
namespace {

// A sign parts its operands more than nothing does, a space more than that, and a keyword most.
int looseness(Form form, const Guess& guess, const Shapes& shapes) {
  const Body word = body_of(guess.shortest_word(symbol_of(form)));
  int token = 1;
  while (token < std::ssize(word) && shapes.splits_token(word, token)) ++token;
  if (token >= std::ssize(word)) return 0;
  if (std::ranges::none_of(word, [&](Symbol symbol) { return shapes.kind(symbol) == Kind::space; })) return 1;
  const Body& body = guess.form(form);
  return std::ranges::any_of(body, [&](Symbol symbol) { return shapes.is_letter(symbol); }) ? 3 : 2;
}

}  // namespace

Nesting nesting_of(Place place, Symbol member, const Guess& guess, const Shapes& shapes) {
  if (!is_variable(member) || member == kNothing) return Nesting::token;
  const Body& inner = guess.form(variable_of(member));
  const int own = looseness(variable_of(member), guess, shapes);
  if (own == 0 && std::ranges::all_of(inner, is_variable)) return Nesting::token;
  if (place.form == kRoot || (variable_of(member) == place.form && guess.sketch().is_repetition(place.form)))
    return Nesting::sure;
  const int width = static_cast<int>(guess.form(place.form).size());
  const bool begins = guess.shortest_word({place.form, 0, place.from}).empty();
  const bool ends = guess.shortest_word({place.form, place.to, width}).empty();
  if (!(begins && is_variable(inner.back())) && !(ends && is_variable(inner.front()))) return Nesting::sure;
  const int outer = looseness(place.form, guess, shapes);
  if (outer == 0 && own > 0) return Nesting::never;
  const int gap = own - outer;
  return gap < 0 ? Nesting::sure : gap == 0 ? Nesting::doubtful : Nesting::inverted;
}

}  // namespace covergram::query::program
