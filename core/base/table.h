#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

/// For the tables that give each game, mode, piece and format one row.
namespace serpentine::table {

/// The row that belongs to an enumerator.
template <typename Rows, typename Enum>
constexpr const auto& rowOf(const Rows& rows, Enum value) {
    return rows[static_cast<std::size_t>(value)];
}

/// Whether `rowOf` may be used: each row stands at the place of its own enumerator.
template <typename Row, std::size_t Count, typename Enum>
constexpr bool isInOrder(const std::array<Row, Count>& rows, Enum Row::* key) {
    for (std::size_t place = 0; place < Count; ++place)
        if (static_cast<std::size_t>(rows[place].*key) != place)
            return false;
    return true;
}

template <typename Row, std::size_t Count, typename Value>
constexpr std::array<Value, Count> column(const std::array<Row, Count>& rows, Value Row::* member) {
    std::array<Value, Count> values{};
    std::ranges::transform(rows, values.begin(), member);
    return values;
}

/// The row with this `name`, or null.
template <typename Rows>
constexpr const auto* find(const Rows& rows, std::string_view name) {
    const auto found = std::ranges::find(rows, name, [](const auto& row) { return row.name; });
    return found == rows.end() ? nullptr : &*found;
}

/// The enumerator at the place of `name` in a list of names.
template <typename Enum>
constexpr std::optional<Enum> named(std::span<const std::string_view> names,
                                    std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace serpentine::table
