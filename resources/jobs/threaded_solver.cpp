#include "resources/jobs/threaded_solver.h"

#include "resources/jobs/system_memory.h"
#include "resources/jobs/threaded_pipeline.h"

#include <algorithm>

namespace serpentine {

gems::Solution solveOnThreads(const gems::Design& design, gems::SolverLimits limits, int threads) {
    // The calling thread has a part of the work that no other can take over, so more would be idle.
    constexpr int mostHelpers = 3;
    const int helpers = std::min(threads - 1, mostHelpers);
    ThreadedPipeline pipeline(helpers);
    limits.pipeline = helpers > 0 ? &pipeline : nullptr;
    limits.memory = systemMemory();
    return gems::solve(design, limits);
}

} // namespace serpentine
