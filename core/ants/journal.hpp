// Where a run of the ant method notes its progress and, if asked to, its events, up to a cap.
// Recording draws no random number, so a seed gives the same grammar with or without it.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "ants/events.hpp"

namespace covergram::ants {

inline constexpr int kMostListedVertices = 60;
inline constexpr int kMostListedRules = 400;
inline constexpr int kMostListedWords = 40;

inline Excerpt excerpt(std::span<const WordView> words) {
  Words listed(words.begin(), words.end());
  put_in_order(listed);
  listed.resize(std::min<std::size_t>(listed.size(), kMostListedWords));
  return {.words = listed, .count = static_cast<int>(words.size())};
}

class Journal {
 public:
  using Group = int LeftOut::*;

  explicit Journal(bool tracing) : tracing_(tracing) {}

  [[nodiscard]] bool is_tracing() const { return tracing_; }

  // Whether the caller should build the next event of this group, and add it to the trace. An event that
  // is costly to build takes the room of several.
  bool admits(Group group, int room = 1) {
    if (!tracing_) return false;
    if (room_.*group <= 0) {
      ++(trace.left_out.*group);
      return false;
    }
    room_.*group -= room;
    return true;
  }

  Trace trace;
  double fraction = 0;

 private:
  bool tracing_;
  LeftOut room_{.construction = 1500, .kept_merges = 200, .refused_merges = 500};
};

}  // namespace covergram::ants
