// Mends a wrong answer with few edits. The solution serves only as a source of words, so the result keeps
// the answer's own design, however differently the solution is built.
//
// It is a beam search over the number of edits. A grammar's next edits come from its two witnesses: slips
// of the pen in any rule, the removal or rewriting of a rule in the surplus word's tree, and new rules that
// fill a gap in the missing word's chart. An edit must put a witness right, which one parse decides and
// few pass. Those are ranked by their distance from the solution, and only at none are they compared deeply.
//
// The first search is narrow, and takes only edits that come nearer. If it fails or needs many edits, a wide
// one spends the rest of the work, and also follows slips that seem to gain nothing: one mistake can hide
// that another has been mended.
#pragma once

#include <optional>
#include <vector>

#include "language/deep_compare.hpp"
#include "marking/edits.hpp"
#include "marking/requirements.hpp"

namespace covergram::marking {

// `comparison` is that of the answer with the solution, and has a witness. The repair has none, and stays in
// a required form that the answer has. Of those with the fewest edits found, one that meets all requirements
// is preferred.
Task<std::optional<Repair>> find_repair(const Grammar& answer, const Grammar& solution,
                                        const DeepComparison& comparison, const Requirements& requirements,
                                        Runtime& runtime);

}  // namespace covergram::marking
