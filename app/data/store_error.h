#pragma once

#include "core/base/result.h"

#include <QString>

#include <type_traits>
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

/// Turns what the database throws into a result.
template <typename Work>
auto attempt(const Work& work) {
    using Value = std::invoke_result_t<Work>;
    using Attempted = StoreResult<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Attempted(std::monostate{});
        } else {
            return Attempted(work());
        }
    } catch (const StoreError& error) {
        return Attempted(error);
    }
}

/// The reverse, for work inside `attempt`.
template <typename T>
T orThrow(StoreResult<T> result) {
    if (!result)
        throw StoreError(result.error());
    return *std::move(result);
}

} // namespace serpentine
