#include "search/evaluate/slice.hpp"

#include <algorithm>
#include <utility>

#include "search/parameters.hpp"

namespace covergram {
namespace {

// Longer than any depth. Sums of a draft's worth of these still fit an int.
constexpr Piece kTooLong{0, 1 << 16};

}  // namespace

Slice::Slice(const Lexicon& lexicon, int tolerance, Runtime& runtime)
    : lexicon_(lexicon), tolerance_(tolerance), runtime_(runtime) {
  owners_.assign(cell(lexicon.size() + tolerance, 0), kNobody);
}

std::optional<Evaluation> Slice::derive(const Draft& draft) {
  clear();
  rules_ = draft.rules();
  variables_ = draft.variables();
  for (Variable variable = 0; variable < variables_; ++variable) {
    shortest_[variable] = kTooLong;
    contexts_[variable] = {kTooLong, {}};
    users_[variable] = 0;
  }
  for (int rule = 0; rule < rules_; ++rule) plan(rule, draft.head(rule), draft.body(rule));
  find_shortest_words();
  find_shortest_contexts();

  bool sound = true;
  for (int rule = 0; rule < rules_ && sound; ++rule) {
    activate(rule);
    const Plan& own = plans_[rule];
    if (own.slack < 0) continue;
    // Each rule's shortest word is the likeliest to be wrong, and the cheapest to try.
    sound = own.first_slot == own.end_slot
                ? record(rule, own.opening)
                : tolerates(contexts_[own.head].around(own.opening + shortest(own.first_slot, own.end_slot)));
  }
  sound = sound && saturate();
  runtime_.spend(std::exchange(work_, 0) + (3 * draft.size()));
  return sound ? std::optional(evaluation()) : std::nullopt;
}

bool Slice::keeps_horizons(Variable head, Cells body) const {
  const int least = shortest(body).length;
  const int whole = contexts_[head].length() + least;
  if (least <= lexicon_.depth() && least < shortest_[head].length) return false;
  return whole > lexicon_.depth() || std::ranges::none_of(body, [&](Cell symbol) {
           const Variable variable = variable_of(symbol);
           return is_variable(symbol) && whole - shortest_[variable].length < contexts_[variable].length();
         });
}

std::optional<Evaluation> Slice::try_rule(Variable head, Cells body) {
  const Mark before = mark();
  const auto result = add_rule(head, body) ? std::optional(evaluation()) : std::nullopt;
  roll_back(before);
  runtime_.spend(std::exchange(work_, 0) + 20);
  return result;
}

void Slice::cut(const Draft& cut, int rule, const Context& context) {
  before_cut_ = mark();
  const Variable fresh = variables_++;
  const Cells stretch = cut.body(rules_);
  shortest_[fresh] = shortest(stretch);
  contexts_[fresh] = context;
  users_[fresh] = 0;
  add_rule(fresh, stretch);

  cut_rule_ = rule;
  uncut_plan_ = plans_[rule];
  plan(rule, cut.head(rule), cut.body(rule));
  measure(plans_[rule]);
  activate(rule);
  runtime_.spend(std::exchange(work_, 0) + 40);
}

void Slice::mend() {
  plans_[cut_rule_] = uncut_plan_;
  roll_back(before_cut_);
}

bool Slice::add_rule(Variable head, Cells body) {
  const int rule = rules_++;
  plan(rule, head, body);
  Plan& own = plans_[rule];
  measure(own);
  activate(rule);
  pinned_slot_ = -1;
  return own.slack < 0 || (apply(rule, own.first_slot, own.opening, own.slack) && saturate());
}

Piece Slice::shortest(Cells body) const {
  Piece word;
  for (const Cell symbol : body)
    word = word + (is_variable(symbol) ? shortest_[variable_of(symbol)] : piece_of(symbol));
  return word;
}

bool Slice::tolerates(Piece word) const {
  if (word.length > lexicon_.depth() || tally_.evaluation.surplus < tolerance_) return true;
  return lexicon_.find(word.hash) != Lexicon::kAbsent ||
         std::ranges::count(std::span(tally_.surplus_words).first(tolerance_), word.hash) > 0;
}

bool Slice::fits(Variable variable, const Context& context) const {
  const int room = lexicon_.depth() - context.length();
  if (room < 0) return true;
  int misses = 0;
  for (const int length : each(lengths_[variable] & up_to(room))) {
    for (int at = latest_[variable][length]; at >= 0; at = items_[at].previous) {
      runtime_.spend(1);
      const Piece word = context.around({items_[at].hash, length});
      if (lexicon_.find(word.hash) == Lexicon::kAbsent && ++misses > tolerance_) return false;
    }
  }
  return true;
}

void Slice::plan(int rule, Variable head, Cells body) {
  int& slot = slots_used_;
  Plan& own = plans_[rule] = {.head = head, .first_slot = slot};
  Piece* terminals = &own.opening;
  for (const Cell symbol : body) {
    if (is_variable(symbol)) {
      slots_[slot] = {.variable = variable_of(symbol)};
      terminals = &slots_[slot++].then;
    } else {
      *terminals = *terminals + piece_of(symbol);
    }
  }
  own.end_slot = slot;
}

void Slice::measure(Plan& own) const {
  own.least = own.opening.length;
  for (int slot = own.first_slot; slot < own.end_slot; ++slot) {
    own.least += shortest_[slots_[slot].variable].length + slots_[slot].then.length;
  }
}

Piece Slice::shortest(int from_slot, int to_slot) const {
  Piece word;
  for (int slot = from_slot; slot < to_slot; ++slot)
    word = word + shortest_[slots_[slot].variable] + slots_[slot].then;
  return word;
}

void Slice::find_shortest_words() {
  for (bool changed = true; std::exchange(changed, false);) {
    for (Plan& own : std::span(plans_).first(rules_)) {
      measure(own);
      if (own.least > lexicon_.depth() || own.least >= shortest_[own.head].length) continue;
      shortest_[own.head] = own.opening + shortest(own.first_slot, own.end_slot);
      changed = true;
    }
    work_ += rules_;
  }
}

void Slice::find_shortest_contexts() {
  contexts_[kStart] = {};
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Plan& own : std::span(plans_).first(rules_)) {
      const Context outer = contexts_[own.head];
      const int whole = outer.length() + own.least;
      if (whole > lexicon_.depth()) continue;
      for (int slot = own.first_slot; slot < own.end_slot; ++slot) {
        const Variable variable = slots_[slot].variable;
        if (whole - shortest_[variable].length >= contexts_[variable].length()) continue;
        contexts_[variable] = {outer.left + own.opening + shortest(own.first_slot, slot),
                               slots_[slot].then + shortest(slot + 1, own.end_slot) + outer.right};
        changed = true;
      }
    }
    work_ += rules_;
  }
}

void Slice::activate(int rule) {
  Plan& own = plans_[rule];
  own.slack = lexicon_.depth() - contexts_[own.head].length() - own.least;
  if (own.slack < 0) return;
  for (int slot = own.first_slot; slot < own.end_slot; ++slot) users_[slots_[slot].variable] |= bit(rule);
}

// Combines each waiting item with those before it, in every rule that uses its variable.
bool Slice::saturate() {
  while (combined_ < items_.size()) {
    Item& item = items_[combined_];
    const Variable variable = item.variable;
    item.previous = has(lengths_[variable], item.length) ? latest_[variable][item.length] : -1;
    latest_[variable][item.length] = static_cast<int>(combined_++);
    lengths_[variable] |= bit(item.length);

    pinned_ = {item.hash, item.length};
    const int excess = item.length - shortest_[variable].length;
    for (const int rule : each(users_[variable])) {
      const Plan& own = plans_[rule];
      if (excess > own.slack) continue;
      for (pinned_slot_ = own.first_slot; pinned_slot_ < own.end_slot; ++pinned_slot_) {
        if (slots_[pinned_slot_].variable != variable) continue;
        if (!apply(rule, own.first_slot, own.opening, own.slack - excess)) return false;
      }
    }
  }
  return true;
}

// Fills the rule's slots from this one on, in every way that the slack allows.
bool Slice::apply(int rule, int slot, Piece so_far, int slack) {
  if (slot == pinned_slot_) so_far = so_far + pinned_ + slots_[slot++].then;
  const int end = plans_[rule].end_slot;
  if (slot == end) return record(rule, so_far);
  const auto [variable, then] = slots_[slot];
  const int least = shortest_[variable].length;
  ++work_;
  for (const int length : each(lengths_[variable] & up_to(least + slack))) {
    for (int at = latest_[variable][length]; at >= 0; at = items_[at].previous) {
      const Piece longer = so_far + Piece{items_[at].hash, length} + then;
      if (!(slot + 1 == end ? record(rule, longer) : apply(rule, slot + 1, longer, slack - length + least)))
        return false;
    }
  }
  return true;
}

bool Slice::record(int rule, Piece word) {
  work_ += 2;
  if (work_ > param::most_derivation_work) return false;
  const Variable head = plans_[rule].head;
  const std::uint64_t whole = contexts_[head].around(word).hash;
  int position = lexicon_.find(whole);
  if (position == Lexicon::kAbsent) position = surplus_position(whole);
  if (position == Lexicon::kAbsent) return false;

  std::uint8_t& owner = owners_[cell(position, head)];
  if (owner == rule || owner == kSeveral) return true;
  changes_.push_back({cell(position, head), owner});
  if (owner != kNobody) {
    --owned_[std::exchange(owner, kSeveral)];
    return true;
  }
  owner = static_cast<std::uint8_t>(rule);
  ++owned_[rule];
  work_ += 2;
  items_.push_back({word.hash, -1, static_cast<std::uint8_t>(word.length), static_cast<std::uint8_t>(head)});
  tally_.fingerprints[head] += (word.hash ^ (word.hash >> 29U)) + 1;
  if (head == kStart && position < lexicon_.size()) {
    ++tally_.evaluation.covered;
    tally_.evaluation.merit += lexicon_.weight(position);
  }
  return true;
}

// Forgotten words take the positions after the lexicon's.
int Slice::surplus_position(std::uint64_t hash) {
  int& count = tally_.evaluation.surplus;
  int at = 0;
  while (at < count && tally_.surplus_words[at] != hash) ++at;
  if (at == tolerance_) return Lexicon::kAbsent;
  if (at == count) tally_.surplus_words[count++] = hash;
  return lexicon_.size() + at;
}

Evaluation Slice::evaluation() const {
  Evaluation result = tally_.evaluation;
  for (int rule = 0; rule < rules_; ++rule) result.needed |= owned_[rule] > 0 ? bit(rule) : 0;
  for (Variable variable = 0; variable < variables_; ++variable) {
    result.fingerprint += scramble(tally_.fingerprints[variable] + (variable == kStart ? 1 : 0));
  }
  return result;
}

// As rolling back to the beginning, but nothing needs to be unpicked.
void Slice::clear() {
  for (const Change& change : changes_) owners_[change.cell] = kNobody;
  std::fill_n(owned_.begin(), rules_, 0);
  std::fill_n(lengths_.begin(), variables_, 0);
  changes_.clear();
  items_.clear();
  combined_ = 0;
  slots_used_ = 0;
  tally_ = {};
}

Slice::Mark Slice::mark() const {
  return {items_.size(), changes_.size(), rules_, variables_, slots_used_, tally_};
}

void Slice::roll_back(const Mark& mark) {
  rules_ = mark.rules;
  variables_ = mark.variables;
  slots_used_ = mark.slots;
  tally_ = mark.tally;
  for (Variable variable = 0; variable < variables_; ++variable) users_[variable] &= ~(~Bits{0} << rules_);
  for (; combined_ > mark.items; --combined_) {
    const Item& item = items_[combined_ - 1];
    latest_[item.variable][item.length] = item.previous;
    if (item.previous < 0) lengths_[item.variable] &= ~bit(item.length);
  }
  items_.resize(mark.items);
  for (; changes_.size() > mark.changes; changes_.pop_back()) {
    const auto [changed, before] = changes_.back();
    const std::uint8_t now = std::exchange(owners_[changed], before);
    if (now == kSeveral) {
      ++owned_[before];
    } else {
      --owned_[now];
    }
  }
}

}  // namespace covergram
