#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace serpentine {

/// Clockwise from the top, so that turning is arithmetic.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr auto allDirections =
    std::to_array({Direction::Up, Direction::Right, Direction::Down, Direction::Left});

constexpr Direction turnedRight(Direction direction) {
    return static_cast<Direction>((static_cast<unsigned>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction) {
    return turnedRight(turnedRight(direction));
}

constexpr Direction turnedLeft(Direction direction) {
    return turnedRight(opposite(direction));
}

/// A place on a board, counted from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    /// Reading order.
    friend constexpr bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

constexpr Cell neighbour(Cell cell, Direction direction) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return cell + steps[static_cast<std::size_t>(direction)];
}

constexpr bool shareASide(Cell a, Cell b) {
    const Cell gap = a - b;
    return gap.x * gap.x + gap.y * gap.y == 1;
}

/// As in a spreadsheet: "a1" is the top left, and "aa1" follows "z1".
std::string cellName(Cell cell);
std::optional<Cell> parseCellName(std::string_view name);

} // namespace serpentine
