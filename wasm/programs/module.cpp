// What the module has beside the files of bindings: the handle of a job.
#include "../embind.hpp"

namespace covergram::bind {

BINDINGS(job) {
  emscripten::class_<Job>("Job").function("step", &Job::step).function("result", &Job::result);
}

}  // namespace covergram::bind
