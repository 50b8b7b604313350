// Lessons whose teacher is the naive reference.
#pragma once

#include <algorithm>
#include <iterator>

#include "reference/naive.hpp"
#include "reference/notation.hpp"
#include "run/lesson.hpp"

namespace covergram::query {

using About = Answer::About;
using Wants = Prompt::Wants;

inline constexpr int kAll = 1 << 30;

struct Taught {
  Exchange exchange;
  Grammar grammar;
};

inline Taught hear(Lesson& lesson, std::vector<Answer> replies, int play = 0) {
  Runtime runtime;
  Exchange exchange = lesson.hear(std::move(replies), play, runtime).finish();
  return {std::move(exchange), lesson.show(0, runtime).finish().grammar};
}

// To the end, with the options' own teacher.
inline Taught teach(LessonOptions options) {
  Lesson lesson(std::move(options));
  return hear(lesson, {}, kAll);
}

// The words up to the depth that just one of the two generates, in shortlex order.
inline Words differences(const Grammar& left, const Grammar& right, int depth) {
  Words words;
  std::ranges::set_symmetric_difference(reference::language(left, depth), reference::language(right, depth),
                                        std::back_inserter(words), Shortlex{});
  return words;
}

inline bool asks_twice(const std::vector<Answer>& answers) {
  Set<Word> words;
  return std::ranges::any_of(answers, [&](const Answer& answer) {
    return !words.insert(answer.word).second && answer.about == About::member;
  });
}

}  // namespace covergram::query
