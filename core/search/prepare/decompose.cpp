#include "search/prepare/decompose.hpp"

#include <algorithm>
#include <utility>

#include "search/parameters.hpp"
#include "search/prepare/brackets.hpp"
#include "search/prepare/classes.hpp"
#include "search/prepare/phrases.hpp"
#include "steps/logarithm.hpp"

namespace covergram {
namespace {

constexpr Terminal kEnd = 0xffff;
// The symbol for whole words. Those for kinds of bracketed group follow it.
constexpr Terminal kWhole = 0x8000;

// The sequences of one level, and for each the symbol that it stands inside.
struct Parts {
  Words sequences;
  Word owners;
};

// A group right after a word, as in f(x), is of another kind than one that stands alone.
Parts cut_at_brackets(const Sample& sample, const std::vector<Brackets>& pairs) {
  Parts parts;
  for (const Word& word : sample.accepted) {
    Words open{Word(1, kWhole)};
    const auto close = [&] {
      parts.owners += open.back().front();
      parts.sequences.push_back(open.back().substr(1));
      open.pop_back();
    };
    for (const Terminal terminal : word) {
      if (const auto pair = std::ranges::find(pairs, terminal, &Brackets::open); pair != pairs.end()) {
        const auto before = open.back().find_last_not_of(sample.spelling.spaces);
        const bool follows_word = sample.spelling.lower.contains(open.back()[before]);
        const auto group =
            static_cast<Terminal>(kWhole + 1 + (2 * (pair - pairs.begin())) + (follows_word ? 1 : 0));
        open.back() += group;
        open.emplace_back(1, group);
      } else if (open.size() > 1 && pairs[(open.back().front() - kWhole - 1) / 2].close == terminal) {
        close();
      } else {
        open.back() += terminal;
      }
    }
    while (!open.empty()) close();
  }
  return parts;
}

// State 0 leads, by each owner's symbol, to the start of that owner's sequences.
class Automaton {
 public:
  struct Edge {
    Terminal symbol;
    int count = 0;
    int next = 0;
  };
  using State = std::vector<Edge>;

  // The more bits it takes to name an edge, the more states are merged.
  explicit Automaton(double edge_bits) : edge_bits_(edge_bits) {}

  void add(const Word& sequence) {
    for (int state = 0; const Terminal symbol : sequence + kEnd) {
      if (edge_of(state, symbol) == nullptr) {
        states[state].push_back({symbol, 0, static_cast<int>(states.size())});
        states.emplace_back();
      }
      Edge* edge = edge_of(state, symbol);
      ++edge->count;
      state = edge->next;
    }
  }

  // Takes the busiest state next to those that are settled, and merges it with one of them or settles it.
  Task<> merge_states(Runtime& runtime) {
    std::vector<int> settled{0};
    Words ways_in(states.size());
    std::vector<int> starts(states.size());  // For each settled state, the start that leads to it.
    for (;;) {
      Edge busiest{};
      int parent = 0;
      for (const int state : settled) {
        for (const Edge& edge : states[state]) {
          if (edge.symbol == kEnd || edge.count <= busiest.count || std::ranges::contains(settled, edge.next))
            continue;
          busiest = edge;
          parent = state;
        }
      }
      if (busiest.count == 0) co_return;
      const auto merge_with = [&](int kept) {
        save(parent);
        edge_of(parent, busiest.symbol)->next = kept;
        return fold(kept, busiest.next, runtime);
      };
      std::pair best{0.0, busiest.next};
      for (const int kept : std::span(settled).subspan(1)) {
        // Two kinds of group hold the same sequences, or have nothing in common.
        if (starts[kept] != (parent == 0 ? kept : starts[parent])) continue;
        const double gain = merge_with(kept) + (ways_in[kept].contains(busiest.symbol)
                                                    ? param::same_way_in_bits
                                                    : -param::other_way_in_share * edge_bits_);
        if (gain > best.first) best = {gain, kept};
        restore();
      }
      ways_in[best.second] += busiest.symbol;
      if (best.second == busiest.next) {
        settled.push_back(busiest.next);
        starts[busiest.next] = parent == 0 ? busiest.next : starts[parent];
      } else {
        merge_with(best.second);
        saved_.clear();
      }
      runtime.spend(std::ssize(settled) * std::ssize(settled));
      co_await runtime.checkpoint();
    }
  }

  std::vector<State> states{1};

 private:
  Edge* edge_of(int state, Terminal symbol) {
    const auto found = std::ranges::find(states[state], symbol, &Edge::symbol);
    return found == states[state].end() ? nullptr : &*found;
  }

  void save(int state) { saved_.emplace_back(state, states[state]); }

  void restore() {
    for (; !saved_.empty(); saved_.pop_back()) states[saved_.back().first] = std::move(saved_.back().second);
  }

  // As for pairs: an edge is named in full the first time, and later in proportion to its count.
  [[nodiscard]] double bits(int state) const {
    double total = 0;
    double bits = 0;
    for (const Edge& edge : states[state]) {
      total += edge.count;
      bits += edge_bits_ - factorial_bits(edge.count - 1);
    }
    return bits + factorial_bits(total);
  }

  // Adds a tree to a state. Returns the bits that this saves.
  double fold(int kept, int gone, Runtime& runtime) {
    runtime.spend(100);
    save(kept);
    double gain = bits(kept) + bits(gone);
    std::vector<std::pair<int, int>> onward;
    for (const Edge& edge : State(states[gone])) {
      Edge* same = edge_of(kept, edge.symbol);
      if (same == nullptr) {
        states[kept].push_back(edge);
        continue;
      }
      same->count += edge.count;
      if (edge.symbol != kEnd) onward.emplace_back(same->next, edge.next);
    }
    gain -= bits(kept);
    // What later states have in common, a later merge may gain as well. What sets them apart counts in full.
    for (const auto& [one, other] : onward) {
      const double later = fold(one, other, runtime);
      gain += later > 0 ? param::later_gain_share * later : later;
    }
    return gain;
  }

  double edge_bits_;
  std::vector<std::pair<int, State>> saved_;
};

// A variable for each state, for each class and for each kind of group.
Grammar grammar_of(const Automaton& automaton, const Words& classes, const std::vector<Brackets>& pairs) {
  const auto& states = automaton.states;
  const auto first_class = static_cast<Variable>(states.size());
  const Variable first_group = first_class + static_cast<Variable>(classes.size());
  const auto plain = [&](Terminal symbol) {
    return symbol < kWhole ? Symbol{symbol} : symbol_of(first_group + symbol - kWhole);
  };
  Grammar grammar;
  // There are no empty rules, so a rule that leads to a final state is there without that state too.
  const auto add = [&](Variable head, Body body, int next, const Body& after) {
    if (std::ranges::contains(states[next], kEnd, &Automaton::Edge::symbol)) {
      Body& shorter = grammar.rules.emplace_back(head, body).body;
      shorter.insert(shorter.end(), after.begin(), after.end());
    }
    body.push_back(symbol_of(next));
    body.insert(body.end(), after.begin(), after.end());
    grammar.rules.push_back({head, std::move(body)});
  };
  for (const auto& [owner, count, start] : states[0]) {
    if (owner == kWhole) {
      add(kStart, {}, start, {});
    } else {
      const Brackets pair = pairs[(owner - kWhole - 1) / 2];
      add(first_group + owner - kWhole, {pair.open}, start, {pair.close});
    }
  }
  for (Variable state = 1; state < first_class; ++state) {
    for (const auto& [symbol, count, next] : states[state]) {
      const auto own =
          std::ranges::find(classes, symbol, [](const Word& members) { return members.front(); });
      if (symbol != kEnd)
        add(state,
            {own == classes.end() ? plain(symbol)
                                  : symbol_of(first_class + static_cast<Variable>(own - classes.begin()))},
            next, {});
    }
  }
  for (Variable head = first_class; const Word& members : classes) {
    for (const Terminal member : members) grammar.rules.push_back({head, {plain(member)}});
    ++head;
  }
  return grammar;
}

// Adds a grammar for each boldness, with the classes that save so many bits.
Task<> decompose(const Tokenised& words, double class_bits, std::vector<Grammar>& grammars,
                 Runtime& runtime) {
  const Sample& sample = words.sample;
  std::vector<Brackets> pairs = find_brackets(sample.accepted, sample.spelling);
  std::erase_if(pairs, [&](Brackets pair) {
    return !sample.spelling.brackets.contains(static_cast<Terminal>(pair.open));
  });
  auto [sequences, owners] = cut_at_brackets(sample, pairs);
  const Words classes = co_await classes_in(sequences, {}, class_bits, runtime);
  for (Word& sequence : sequences) {
    for (const Word& members : classes)
      std::ranges::replace_if(
          sequence, [&](Terminal symbol) { return members.contains(symbol); }, members.front());
  }
  for (int boldness = 1; boldness <= param::decompositions; ++boldness) {
    Automaton automaton(boldness * param::edge_bits);
    for (std::size_t at = 0; at < sequences.size(); ++at) automaton.add(owners[at] + sequences[at]);
    co_await automaton.merge_states(runtime);
    Grammar grammar = grammar_of(automaton, classes, pairs);
    if (!sample.accepted.front().empty()) std::erase(grammar.rules, Rule{kStart, {}});
    runtime.spend(300 * size(grammar));
    grammars.push_back(words.tokens.expanded(std::move(grammar)));
  }
}

}  // namespace

Task<std::vector<Grammar>> decomposed(const Sample& sample, Runtime& runtime) {
  std::vector<Grammar> grammars;
  for (const Tokenised& words : {Tokenised{Tokens(sample), sample}, in_phrases(sample, runtime)}) {
    for (const double class_bits : {param::sure_class_bits, param::likely_class_bits})
      co_await decompose(words, class_bits, grammars, runtime);
  }
  co_return grammars;
}

}  // namespace covergram
