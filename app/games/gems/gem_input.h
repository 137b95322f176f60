#pragma once

#include "core/gems/rules/move.h"
#include "resources/art/board_geometry.h"

#include <functional>
#include <optional>

namespace serpentine {

/// Reads clicks, drags and keys as swaps. It knows no rule but that cells must share a side.
class GemInput {
public:
    /// Gives the cell in which the piece shown in a cell will come to rest, if it will still exist.
    using Tracer = std::function<std::optional<Cell>(Cell)>;

    GemInput(Size size, Tracer trace);

    std::optional<gems::Move> press(Cell shown);
    /// `travel` is how far the pointer has moved since the press, in cells.
    std::optional<gems::Move> drag(QPointF travel);
    void release() { dragged_.reset(); }

    /// Moves the cursor; with a selection, or with `swap`, swaps that way.
    std::optional<gems::Move> steer(Direction direction, bool swap);
    /// Moves the cursor with the pointer, which hides it.
    void hover(Cell shown);
    void toggleSelection();
    void clearSelection();

    std::optional<Cell> selection() const { return selection_; }
    Cell cursor() const { return cursor_; }
    /// The cursor shows once the keyboard is in use.
    bool showsCursor() const { return showsCursor_; }

private:
    std::optional<gems::Move> swapTowards(Cell from, Direction direction);

    Size size_;
    Tracer trace_;
    std::optional<Cell> selection_;
    std::optional<Cell> dragged_;
    Cell cursor_;
    bool showsCursor_ = false;
};

} // namespace serpentine
