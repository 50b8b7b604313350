#include "query/la/diagnosis.hpp"

#include <algorithm>

namespace covergram::query {

void diagnose(Diagnosis& diagnosis, const std::vector<Context>& variables, const Transcript& transcript) {
  auto& [word, tree, probes, node, wrong] = diagnosis;
  while (!wrong) {
    // Nodes are in preorder, so the children still to ask about come after the last one asked.
    const int last = probes.empty() ? 0 : probes.back().node;
    if (last != 0) {
      if (!transcript.covers(probes.back().word)) return;
      probes.back().accepted = transcript.label(probes.back().word);
      if (probes.back().accepted == false) node = last;
    }
    const auto& children = tree[node].children;
    const auto next = std::ranges::find_if(
        children, [&](int child) { return child > last && is_variable(tree[child].symbol); });
    if (next == children.end()) {
      wrong = Rule{variable_of(tree[node].symbol)};
      for (const int child : children) wrong->body.push_back(tree[child].symbol);
    } else {
      const Derived& child = tree[*next];
      const auto& [before, after] = variables[variable_of(child.symbol)];
      const Word asked = Word(before).append(word, child.from, child.to - child.from).append(after);
      probes.push_back({*next, asked, transcript.covers(asked)});
    }
  }
}

}  // namespace covergram::query
