// Looks for a much better grammar that goes against the sample on a few words.
//
// People forget words, mistype them and mislabel them, and a grammar must then go out of its way to agree.
#pragma once

#include <optional>

#include "search/strategy/incumbents.hpp"

namespace covergram {

struct Slips {
  Grammar grammar;
  Words forgotten;               // Up to three words that it generates, and the sample lacks.
  std::optional<Word> doubtful;  // A listed word on which it disagrees. With it, at most one is forgotten.
  bool likely = false;           // Otherwise the gain is slight: worth a question, not a claim.
};

// `best` is the best grammar of the sample as it is.
Task<std::optional<Slips>> find_slips(const Sample& sample, const Incumbent& best, const Score& score,
                                      Work budget, Runtime& runtime);

}  // namespace covergram
