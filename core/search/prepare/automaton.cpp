#include "search/prepare/automaton.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "grammar/hash.hpp"
#include "search/evaluate/lexicon.hpp"
#include "steps/sort.hpp"

namespace covergram {
namespace {

struct Ending {
  WordView symbols;
  std::uint64_t hash;
};

// States are built breadth first, so an earlier one has at least the horizon of a later one.
class Builder {
 public:
  Builder(const Words& sorted, AutomatonShape shape) : shape_(shape) {
    for (const Word& word : sorted) {
      endings_.push_back({word, piece_of(word).hash});
      while (powers_.size() < word.size()) powers_.push_back(powers_.back() * kPowers[1]);
    }
    const bool lone_empty_word = !shape.empty_rules && !sorted.empty() && sorted.front().empty();
    if (lone_empty_word) grammar_.rules.push_back({kStart, {}});
    // A start with a word of its own must not be taken for the state without it.
    states_.push_back({std::span(endings_).subspan(lone_empty_word ? 1 : 0), shape.depth});
    if (!lone_empty_word) remember(states_.front(), kStart);
  }

  Task<Grammar> build(Runtime& runtime) {
    for (Variable head = 0; head < std::ssize(states_); ++head) {
      for (std::span rest = states_[head].endings; !rest.empty();) {
        const std::size_t taken = add_run(head, rest);
        rest = rest.subspan(taken);
        runtime.spend(40 + (8 * static_cast<Work>(taken)));
        co_await runtime.checkpoint();
      }
    }
    co_return std::move(grammar_);
  }

 private:
  struct State {
    std::span<Ending> endings;
    int horizon;
  };

  // A state that has these endings, and no others shorter than `until`.
  struct Match {
    Variable state;
    int until;
  };

  // Adds the rules for the first run of the endings. Returns how many endings have that run.
  std::size_t add_run(Variable head, std::span<Ending> endings) {
    const auto opening = [&](const Ending& ending) {
      return ending.symbols.substr(0, std::max(shape_.stride, 1));
    };
    WordView run = opening(endings.front());
    std::span group(endings.begin(), std::ranges::find_if(endings, [&](const Ending& ending) {
                      return opening(ending) != run;
                    }));
    const std::size_t taken = group.size();
    if (shape_.stride == kAnyStride) {
      const WordView first = group.front().symbols;
      run = {first.begin(), std::ranges::mismatch(first, group.back().symbols).in1};
    }
    for (Ending& ending : group) {
      for (const Terminal terminal : run) {
        ending.symbols.remove_prefix(1);
        ending.hash -= piece_of(terminal).hash * powers_[ending.symbols.size()];
      }
    }
    if (group.front().symbols.empty() && (run.empty() || !shape_.empty_rules)) {
      grammar_.rules.push_back({head, body_of(run)});
      group = group.subspan(1);
    }
    if (!group.empty()) {
      Body body = body_of(run);
      body.push_back(symbol_of(state_of({group, states_[head].horizon - length(run)})));
      grammar_.rules.push_back({head, std::move(body)});
    }
    return taken;
  }

  Variable state_of(const State& state) {
    std::uint64_t hash = 0;
    for (const Ending& ending : state.endings) hash += scramble(ending.hash + 1);
    if (const auto known = matches_.find(hash);
        known != matches_.end() && known->second.until > state.horizon) {
      return known->second.state;
    }
    remember(state, static_cast<Variable>(states_.size()));
    states_.push_back(state);
    return static_cast<Variable>(states_.size()) - 1;
  }

  // Enters the state under its endings up to each length; with no depth, only under all of them.
  void remember(const State& state, Variable name) {
    by_length_.clear();
    for (const Ending& ending : state.endings) {
      const std::size_t place = shape_.depth == kNever ? 0 : ending.symbols.size();
      if (place >= by_length_.size()) by_length_.resize(place + 1);
      by_length_[place] += scramble(ending.hash + 1);
    }
    std::uint64_t hash = 0;
    for (int place = 0; place < std::ssize(by_length_); ++place) {
      hash += by_length_[place];
      const int until = place + 1 < std::ssize(by_length_) ? place + 1 : kNever + 1;
      Match& match = matches_.try_emplace(hash, name, until).first->second;
      if (until > match.until) match = {name, until};
    }
  }

  AutomatonShape shape_;
  std::vector<Ending> endings_;
  std::vector<std::uint64_t> powers_{1};
  std::vector<std::uint64_t> by_length_;
  std::vector<State> states_;
  Map<std::uint64_t, Match> matches_;
  Grammar grammar_;
};

}  // namespace

Task<Grammar> automaton_grammar(Words words, AutomatonShape shape, Runtime& runtime) {
  sort_stably(words);
  runtime.spend(60 * std::ssize(words));
  Builder builder(words, shape);
  co_return co_await builder.build(runtime);
}

}  // namespace covergram
