#pragma once

#include <cstdint>
#include <optional>

namespace serpentine {

/// What a recording shows about the fairness of its game, without being played.
struct AssistInfo {
    bool askedForHint = false;
    bool undid = false;   ///< Outside a puzzle, where undoing is part of the game.
    bool boosted = false; ///< Outside a duel, where boosters are part of the game.
    /// Identifies the random starting position, whatever the mode or speed. Empty for a puzzle or a
    /// fixed board. The value is stored, so its computation must never change.
    std::optional<std::uint64_t> deal;

    friend bool operator==(const AssistInfo&, const AssistInfo&) = default;
};

} // namespace serpentine
