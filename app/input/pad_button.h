#pragma once

#include "core/base/cell.h"

#include <QMap>
#include <QString>

#include <optional>

namespace serpentine {

/// The first four are the D-pad or the left stick, in the order of Direction. The others are named
/// as on an Xbox pad.
enum class PadButton : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Start,
    Select
};

inline std::optional<Direction> directionOf(PadButton button) {
    return button <= PadButton::Left ? std::optional(static_cast<Direction>(button)) : std::nullopt;
}

/// What is printed on the buttons of one pad.
using PadLabels = QMap<PadButton, QString>;

struct PadPress {
    int seat = 0; ///< From 0. A pad takes the lowest free seat, and keeps it.
    PadButton button = PadButton::A;
    bool repeated = false; ///< Sent by auto-repeat, as a direction is still held.
};

} // namespace serpentine
