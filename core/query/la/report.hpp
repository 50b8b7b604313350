// LA's state and steps, for those who watch it work.
#pragma once

#include <optional>
#include <vector>

#include "query/la/la.hpp"

namespace covergram::query {

struct LaRequest {
  int from = 0;  // The first event; if negative, from the end.
  int count = 0;
  bool raw = false;
};

struct LaReport {
  std::vector<Context> variables;
  int standing = 0;
  int struck = 0;
  int event_count = 0;
  int first_event = 0;
  std::vector<LaEvent> events;
  std::optional<Grammar> raw;
  bool has_empty_word = false;  // Then `raw` has a new start.
};

// Nothing, unless the learner is LA.
std::optional<LaReport> report_on(const Learner& learner, LaRequest request);

}  // namespace covergram::query
