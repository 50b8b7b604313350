#include "query/program/nesting.hpp"

#include <algorithm>

namespace covergram::query::program {
namespace {

// A sign parts its operands more than nothing does, a space more than that, and a keyword most.
// A text is as loose as its spaces.
int looseness(Form form, const Guess& guess, const Shapes& shapes) {
  const Body& body = guess.form(form);
  const auto is_space = [&](Symbol symbol) { return shapes.kind(symbol) == Kind::space; };
  if (guess.sketch().is_repetition(form) &&
      std::ranges::any_of(guess.members(variable_of(body.back())), is_space))
    return 2;
  const Body word = body_of(guess.shortest_word(symbol_of(form)));
  int token = 1;
  while (token < std::ssize(word) && shapes.splits_token(word, token)) ++token;
  if (token >= std::ssize(word)) return 0;
  if (std::ranges::none_of(word, is_space)) return 1;
  return std::ranges::any_of(body, [&](Symbol symbol) { return shapes.is_letter(symbol); }) ? 3 : 2;
}

}  // namespace

Nesting nesting_of(Place place, Symbol member, const Guess& guess, const Shapes& shapes) {
  if (!is_variable(member) || member == kNothing) return Nesting::token;
  const Body& inner = guess.form(variable_of(member));
  const int own = looseness(variable_of(member), guess, shapes);
  const int width = static_cast<int>(guess.form(place.form).size());
  const bool begins = guess.shortest_word({place.form, 0, place.from}).empty();
  const bool ends = guess.shortest_word({place.form, place.to, width}).empty();
  const bool has_rival =
      place.form != kRoot && ((begins && is_variable(inner.back())) || (ends && is_variable(inner.front())));
  const bool is_run =
      guess.sketch().is_repetition(variable_of(member)) && guess.shortest_word(member).size() == 2;
  if ((own == 0 && std::ranges::all_of(inner, is_variable)) || (is_run && !has_rival)) return Nesting::token;
  if (!has_rival || (variable_of(member) == place.form && guess.sketch().is_repetition(place.form)))
    return Nesting::sure;
  const int outer = looseness(place.form, guess, shapes);
  if (outer == 0 && own > 0) return Nesting::never;
  const int gap = own - outer;
  return gap < 0 ? Nesting::sure : gap == 0 ? Nesting::doubtful : Nesting::inverted;
}

}  // namespace covergram::query::program
