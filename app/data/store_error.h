#pragma once

#include "core/base/result.h"

#include <QString>

#include <type_traits>

namespace serpentine {

struct StoreError {
    enum class Kind { Damaged, Newer, Busy, ReadOnly, Full, Other };

    Kind kind = Kind::Other;
    /// A translated sentence that names the file and the cause.
    QString message;
    /// The path of the database that failed, if any.
    QString file;
};

template <typename T = void>
using StoreResult = Result<T, StoreError>;

/// Turns what the database throws into a result.
template <typename Work>
auto attempt(const Work& work) {
    using Value = std::invoke_result_t<Work>;
    using Attempted = StoreResult<Value>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Attempted();
        } else {
            return Attempted(work());
        }
    } catch (const StoreError& error) {
        return Attempted(error);
    }
}

/// Returns a result's value or throws its error, for use inside `attempt`.
template <typename T>
T orThrow(StoreResult<T> result) {
    if (!result)
        throw StoreError(result.error());
    return *std::move(result);
}

inline void orThrow(const StoreResult<>& result) {
    if (!result)
        throw StoreError(result.error());
}

} // namespace serpentine
