#pragma once

#include "app/data/players/player.h"

namespace serpentine {

/// What a reward asks for. Nothing is spent: it is enough to have that many.
struct Price {
    enum class Unit : std::uint8_t { Stars, Chapters, Badges };

    Unit unit = Unit::Stars;
    int amount = 0;
};

/// What a player has won that counts for rewards. It is read from their marks, and never stored.
struct Tally {
    /// How many boards each chapter of the Journey has.
    static constexpr int chapterLength = 9;

    static Tally of(const Player& player);

    int countOf(Price::Unit unit) const;
    int lacks(Price price) const { return std::max(price.amount - countOf(price.unit), 0); }
    bool covers(Price price) const { return lacks(price) == 0; }

    /// Only those of shipped boards, because a board can be drawn to give its stars away.
    int stars = 0;
    int chapters = 0; ///< Those of the Journey in which every board is won.
    int badges = 0;
    int ownStars = 0; ///< Those that `stars` leaves out.
};

} // namespace serpentine
