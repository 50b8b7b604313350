// Marking an answer, and making a grammar smaller.
#include "bind.hpp"
#include "marking/mark.hpp"
#include "marking/smaller.hpp"

namespace covergram {

BINDINGS(marking) {
  bind::job<marking::mark>("mark");
  bind::job<marking::find_smaller>("findSmaller");
}

}  // namespace covergram
