#pragma once

#include <algorithm>
#include <vector>

namespace serpentine {

inline double percentile(std::vector<double> costs, int percent) {
    std::ranges::sort(costs);
    return costs[(costs.size() - 1) * static_cast<std::size_t>(percent) / 100];
}

} // namespace serpentine
