#pragma once

#include "core/gems/engine/cell_set.h"

namespace serpentine::gems::engine {

template <typename Work>
[[gnu::noinline]] void outOfLine(Work work) {
    work();
}

/// Does work that few moves need. The solver inlines the whole engine, which on a large board would
/// take minutes to compile if that included such work.
template <int Side, typename Work>
void rarely(Work work) {
    if constexpr (CellSet<Side>::wordCount == 1)
        work();
    else
        outOfLine(work);
}

} // namespace serpentine::gems::engine
