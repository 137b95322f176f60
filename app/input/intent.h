#pragma once

#include "core/base/cell.h"

namespace serpentine {

/// What a player wants of a stage, from whichever device.
struct Intent {
    enum class Type : std::uint8_t {
        Move,
        Confirm,
        Back,
        Hint,
        Undo,
        Redo,
        Finish,
        Boost,
        Faster,
        Slower,
        Skip
    };

    Type type = Type::Confirm;
    int player = 0;                      ///< Whose controls, from 0.
    Direction direction = Direction::Up; ///< Of a move.
    bool carrying = false;               ///< The move swaps the piece under the cursor.
    bool repeated = false;               ///< Sent by auto-repeat, as the control is still held.
    bool confirmed = false;              ///< The player has confirmed it in a dialog.
    int slot = 0;                        ///< Which of the boosters, from 0.
};

} // namespace serpentine
