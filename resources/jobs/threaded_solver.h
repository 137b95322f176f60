#pragma once

#include "core/gems/search/solver.h"

namespace serpentine {

/// Like `gems::solve`, with the same answer. A long search is shared among up to this many threads,
/// and its memory goes back to the system afterwards.
gems::Solution solveOnThreads(const gems::Design& design, gems::SolverLimits limits, int threads);

} // namespace serpentine
