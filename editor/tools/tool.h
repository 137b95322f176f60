#pragma once

#include "resources/files/board_file.h"

#include <optional>

namespace serpentine {

/// Where the mouse or the keyboard's cursor is. It may lie outside the board.
struct Pointer {
    Cell cell;
    bool shift = false;

    friend bool operator==(Pointer, Pointer) = default;
};

/// Turns a press, a drag and a release into one change of the document.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(Pointer pointer) = 0;
    virtual void drag(Pointer /*pointer*/) {}
    virtual void release() = 0;
    /// The board as a click would leave it.
    virtual std::optional<AnyBoard> preview(Pointer /*pointer*/) const { return std::nullopt; }
};

} // namespace serpentine
