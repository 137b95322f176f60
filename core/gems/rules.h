#pragma once

#include <array>
#include <chrono>

namespace serpentine::gems {

/// All that one version of Gems may do differently from another. Code asks for the value that it
/// needs, never for the version.
struct Rules {
    struct Points {
        int piece = 0; ///< For each one removed, times the step of the cascade.
        int bomb = 0;  ///< For making one, as are the next two.
        int cross = 0;
        int prism = 0;

        friend constexpr bool operator==(Points, Points) = default;
    };

    /// The second and the third star.
    struct Stars {
        int extraMovesForTwo = 0;   ///< In a puzzle, over its shortest solution.
        int sparePercentForTwo = 0; ///< Elsewhere, of each limit.
        int sparePercentForThree = 0;

        friend constexpr bool operator==(Stars, Stars) = default;
    };

    int version = 0;
    Points points;
    /// From this step on the refill makes no more lines, so that every cascade ends.
    int firstQuietStep = 0;
    int piecesInFirstLevel = 0;
    int morePiecesEachLevel = 0;
    std::chrono::milliseconds tick{};
    int timedSeconds = 0;
    int dailyMoves = 0;
    Stars stars;

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr Rules firstRules{
    .version = 1,
    .points = {.piece = 10, .bomb = 50, .cross = 100, .prism = 200},
    .firstQuietStep = 25,
    .piecesInFirstLevel = 50,
    .morePiecesEachLevel = 25,
    .tick = std::chrono::milliseconds(100),
    .timedSeconds = 60,
    .dailyMoves = 30,
    .stars = {.extraMovesForTwo = 2, .sparePercentForTwo = 10, .sparePercentForThree = 25}};

/// Every version, oldest first. Stored games depend on the released ones, which never change.
inline constexpr std::array rulebook{firstRules};

struct Design;

/// The oldest rules that have all that a design uses. It is saved in that version of its format,
/// and played and solved under them.
const Rules& rulesFor(const Design& design);

} // namespace serpentine::gems
