// Questions about one grammar.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "grammar/lengths.hpp"

namespace covergram {

EMSCRIPTEN_BINDINGS(grammar) {
  emscripten::function(
      "shortestWords", +[](val grammar) { return to_js(shortest_words(from_js<Grammar>(grammar))); });
}

}  // namespace covergram
