// The library headers that most of the core includes. The build parses them once, as a precompiled header.
#pragma once

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <coroutine>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <span>
#include <string>
#include <variant>
#include <vector>
