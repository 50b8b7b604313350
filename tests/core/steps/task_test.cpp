#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "steps/runtime.hpp"

namespace covergram {
namespace {

Task<int> count_down(int from) {
  co_await Pause{};
  co_return from == 0 ? 0 : 1 + co_await count_down(from - 1);
}

Task<> hold(std::shared_ptr<int> resource, int depth) {
  if (depth > 0) co_await hold(resource, depth - 1);
  co_await Pause{};
}

Task<> toil(Runtime& runtime) {
  for (int turn = 0; turn < 10; ++turn) {
    runtime.spend(Runtime::kWorkPerStep / 2);
    co_await runtime.checkpoint();
  }
}

template <class T>
int pauses(Task<T>& task) {
  int count = 0;
  while (!task.step()) ++count;
  return count;
}

TEST_CASE("a pause at any depth ends the step") {
  auto task = count_down(5);
  CHECK(pauses(task) == 6);
  CHECK(task.finish() == 5);
}

TEST_CASE("destroying a paused task frees every nested frame") {
  const auto resource = std::make_shared<int>();
  {
    auto task = hold(resource, 3);
    CHECK_FALSE(task.step());
    CHECK(resource.use_count() > 4);
  }
  CHECK(resource.use_count() == 1);
}

TEST_CASE("checkpoints pause once for each step's worth of work") {
  Runtime runtime;
  auto task = toil(runtime);
  CHECK(pauses(task) == 5);
}

}  // namespace
}  // namespace covergram
