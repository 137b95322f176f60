#include "app/games/gems/gem_input.h"

#include <cmath>

namespace serpentine {
namespace {
/// In cells: more than a shaky click, less than a deliberate drag.
constexpr qreal shortestDrag = 0.35;
} // namespace

GemInput::GemInput(Size size, Tracer trace)
    : size_(size), trace_(std::move(trace)), cursor_{(size.width - 1) / 2, (size.height - 1) / 2} {}

std::optional<gems::Move> GemInput::press(Cell shown) {
    showsCursor_ = false;
    const std::optional<Cell> cell = size_.contains(shown) ? trace_(shown) : std::nullopt;
    const std::optional<Cell> first = std::exchange(selection_, std::nullopt);
    dragged_.reset();
    if (!cell)
        return std::nullopt;
    cursor_ = *cell;
    if (first && shareASide(*first, *cell))
        return gems::Move{*first, *cell};
    dragged_ = cell;
    if (first != cell)
        selection_ = cell;
    return std::nullopt;
}

std::optional<gems::Move> GemInput::drag(QPointF travel) {
    if (!dragged_ || std::max(std::abs(travel.x()), std::abs(travel.y())) < shortestDrag)
        return std::nullopt;
    if (std::abs(travel.x()) > std::abs(travel.y()))
        return swapTowards(*dragged_, travel.x() > 0 ? Direction::Right : Direction::Left);
    return swapTowards(*dragged_, travel.y() > 0 ? Direction::Down : Direction::Up);
}

std::optional<gems::Move> GemInput::steer(Direction direction, bool swap) {
    showsCursor_ = true;
    const std::optional<Cell> from = selection_ || !swap ? selection_ : trace_(cursor_);
    if (size_.contains(neighbour(cursor_, direction)))
        cursor_ = neighbour(cursor_, direction);
    return from ? swapTowards(*from, direction) : std::nullopt;
}

void GemInput::hover(Cell shown) {
    showsCursor_ = false;
    if (size_.contains(shown))
        cursor_ = shown;
}

void GemInput::toggleSelection() {
    showsCursor_ = true;
    selection_ = selection_ ? std::nullopt : trace_(cursor_);
}

void GemInput::clearSelection() {
    selection_.reset();
    dragged_.reset();
}

std::optional<gems::Move> GemInput::swapTowards(Cell from, Direction direction) {
    clearSelection();
    // The partner is the piece that the player sees on that side, wherever it will land.
    for (const Cell shown : CellRange(size_)) {
        if (trace_(shown) != from)
            continue;
        const Cell beside = neighbour(shown, direction);
        const std::optional<Cell> to = size_.contains(beside) ? trace_(beside) : std::nullopt;
        return to && shareASide(from, *to) ? std::optional(gems::Move{from, *to}) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace serpentine
