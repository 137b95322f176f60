#pragma once

#include "core/base/result.h"

#include <QString>

#include <variant>

namespace serpentine {

struct StoreError {
    enum class Kind { Damaged, Newer, Busy, ReadOnly, Full, Other };

    Kind kind = Kind::Other;
    /// A translated sentence that names the file and the cause.
    QString message;
    /// The database that it is about, if any.
    QString file;
};

template <typename T = std::monostate>
using StoreResult = Result<T, StoreError>;

} // namespace serpentine
