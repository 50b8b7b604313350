// The shapes of rules that a search can be asked for.
#pragma once

namespace covergram {

enum class Form {
  plain,     // No empty right side, unless the sample has the empty word.
  any,       // Whatever is smallest.
  chomsky,   // A → BC and A → a.
  greibach,  // Wieczorek's (ℓ,2) form with ℓ = lead. Rules are counted, not symbols.
};

}  // namespace covergram
