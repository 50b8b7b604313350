// What the module has beside the files of bindings: the handle of a job.
#include "../embind.hpp"

namespace covergram::bind {

BINDINGS(job) {
  emscripten::class_<Job>("Job")
      .function(
          "step", +[](Job& job) { return job.task->step(); })
      .function("result", +[](Job& job) { return job.task->finish(); });
}

}  // namespace covergram::bind
