#include "search/evaluate/examples.hpp"

#include <algorithm>
#include <utility>

namespace covergram {
namespace {

// Small beside the weight of a whole word.
constexpr int kContrastWeight = 100;

}  // namespace

Examples::Examples(std::vector<Example> examples, Runtime& runtime)
    : examples_(std::move(examples)), parser_(runtime) {
  std::ranges::sort(examples_, Shortlex{}, &Example::word);
  for (const Example& example : examples_) {
    if (groups_.empty() || groups_.back().batch.size() == kLanes) groups_.emplace_back();
    Group& group = groups_.back();
    if (example.kind == Example::Kind::accepted) insert(group.accepted, group.batch.size());
    if (example.kind == Example::Kind::rejected) insert(group.rejected, group.batch.size());
    if (example.kind == Example::Kind::noise) insert(group.noise, group.batch.size());
    has_noise_ |= example.kind == Example::Kind::noise;
    group.batch.add(example.word);
  }
}

bool Examples::evaluate(const Draft& draft, Evaluation& evaluation) {
  parser_.load(draft);
  for (Group& group : groups_) {
    group.generated = parser_.parse(group.batch);
    if (any(group.generated & group.rejected)) return false;
    if (has_noise_) evaluation.merit += kContrastWeight * parser_.contrast(group.accepted, group.noise);
  }
  for (int first = 0; const Group& group : groups_) {
    for (const int half : {0, 1}) {
      for (const int lane : each(group.generated[half])) evaluation.merit += examples_[first + lane].weight;
      evaluation.covered += std::popcount(group.generated[half] & group.accepted[half]);

      first += 64;
    }
  }
  evaluation.needed |= parser_.needed();
  evaluation.fingerprint += parser_.fingerprint();
  return true;
}

std::vector<WordView> Examples::uncovered() const {
  std::vector<WordView> words;
  for (int first = 0; const Group& group : groups_) {
    for (const int half : {0, 1}) {
      for (const int lane : each(group.accepted[half] & ~group.generated[half])) {
        words.emplace_back(examples_[first + lane].word);
      }
      first += 64;
    }
  }
  return words;
}

}  // namespace covergram
