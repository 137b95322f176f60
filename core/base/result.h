#pragma once

#include "core/base/fault.h"

#include <optional>
#include <utility>
#include <variant>

namespace serpentine {

/// A value or the reason that there is none, shaped like C++23's std::expected.
template <typename T, typename Error = Fault>
class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(google-explicit-constructor): `return value;` and `return error;` are the point.
    Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return content_.index() == 0; }

    T& operator*() & { return std::get<0>(content_); }
    const T& operator*() const& { return std::get<0>(content_); }
    T operator*() && { return std::get<0>(std::move(content_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

/// Success, or the reason for a failure. `return {};` reports success.
template <typename Error>
class [[nodiscard]] Result<void, Error> {
public:
    Result() = default;
    // NOLINTNEXTLINE(google-explicit-constructor)
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }

    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

} // namespace serpentine
