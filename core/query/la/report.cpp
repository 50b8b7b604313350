#include "query/la/report.hpp"

#include <algorithm>

namespace covergram::query {

std::optional<LaReport> report_on(const Learner& learner, LaRequest request) {
  const LA* la = learner.as_la();
  if (la == nullptr) return std::nullopt;
  const auto& events = la->events();
  const int count = static_cast<int>(events.size());
  const int first = std::clamp(request.from < 0 ? count + request.from : request.from, 0, count);
  const auto begin = events.begin() + first;
  return LaReport{.variables = la->candidates().variables(),
                  .standing = la->candidates().standing(),
                  .struck = la->struck(),
                  .event_count = count,
                  .first_event = first,
                  .events = {begin, begin + std::min(request.count, count - first)},
                  .raw = request.raw ? std::optional(la->guess()) : std::nullopt,
                  .has_empty_word = la->has_empty_word()};
}

}  // namespace covergram::query
