#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace serpentine {

/// What the command line asks the window to start with.
struct Launch {
    QString file;
    bool edit = false;
    QString game; ///< Empty for the home screen.
    QString mode;
    std::optional<std::uint64_t> seed;
};

} // namespace serpentine
