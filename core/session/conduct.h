#pragma once

#include <cstdint>
#include <optional>

namespace serpentine {

/// What a recording shows about the fairness of its game, without being played.
struct Conduct {
    bool askedForHint = false;
    bool undid = false; ///< Outside a puzzle, where undoing is part of the game.
    /// Equal for games that begin alike by chance, whatever their mode or speed. Nothing for a
    /// puzzle or a fixed board. It is stored, so it never changes.
    std::optional<std::uint64_t> deal;

    friend bool operator==(const Conduct&, const Conduct&) = default;
};

} // namespace serpentine
