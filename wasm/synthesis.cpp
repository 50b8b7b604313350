// A run of `cover` or `fit`.
#include "run/synthesis.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "ants/ants.hpp"
#include "ants/cover.hpp"
#include "convert.hpp"

namespace covergram {

EMSCRIPTEN_BINDINGS(synthesis) {
  emscripten::class_<Synthesis>("Synthesis")
      .function(
          "step", +[](Synthesis& run) { return static_cast<int>(run.step()); })
      .function("fraction", &Synthesis::fraction)
      .function(
          "checked", +[](const Synthesis& run) { return to_js(run.checked()); })
      .function("outcome", +[](const Synthesis& run) { return to_js(run.outcome()); });
  emscripten::function(
      "synthesis", +[](val sample, val options) {
        return std::make_unique<Synthesis>(from_js<Sample>(sample), from_js<SynthesisOptions>(options));
      });
  emscripten::constant("mostAntSymbols", ants::kMostSymbols);
  emscripten::constant("mostAntNeighbours", ants::kMostNeighbours);
}

}  // namespace covergram
