// A run of `cover` or `fit`.
#include "run/synthesis.hpp"

#include "ants/ants.hpp"
#include "ants/cover.hpp"
#include "bind.hpp"

namespace covergram {
namespace {

std::unique_ptr<Synthesis> new_synthesis(Sample sample, SynthesisOptions options) {
  return std::make_unique<Synthesis>(std::move(sample), options);
}

Step step(Synthesis* run) { return run->step(); }
double fraction(const Synthesis* run) { return run->fraction(); }
const Improvement& checked(const Synthesis* run) { return run->checked(); }
const Outcome& outcome(const Synthesis* run) { return run->outcome(); }

}  // namespace

BINDINGS(synthesis) {
  bind::handle<Synthesis>("Synthesis");
  bind::function<new_synthesis>("synthesis");
  bind::function<step>("step");
  bind::function<fraction>("fraction");
  bind::function<checked>("checked");
  bind::function<outcome>("outcome");
  bind::constant("mostAntSymbols", ants::kMostSymbols);
  bind::constant("mostAntNeighbours", ants::kMostNeighbours);
}

}  // namespace covergram
