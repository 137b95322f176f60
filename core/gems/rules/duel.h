#pragma once

#include "core/gems/rules/board.h"

namespace serpentine::gems {

/// The turns, points and boosters of two sides who share a board. Sides are numbered as their
/// seats.
class Duel {
public:
    static constexpr int sides = 2;
    static constexpr Colour chargingColour = Colour::Blue;

    struct Terms {
        std::array<Booster, sides> boosters{Booster::Bomb, Booster::Bomb};
        int starter = 0;

        friend bool operator==(const Terms&, const Terms&) = default;
    };

    struct Side {
        Booster booster = Booster::Bomb;
        int fullCharge = 0;
        int charge = 0;
        int points = 0;

        friend bool operator==(const Side&, const Side&) = default;

        bool isCharged() const { return charge == fullCharge; }
    };

    /// The board of the ladder.
    static Design design();
    /// The design without its goal, its limits and its own seed, with which its author would know
    /// the gems to come.
    static Design adapted(Design design);
    /// A seed, drawn from the game's, whose deal has no long line ready for the starter. A fresh
    /// board often has one, which is worth more than moving last.
    static std::uint64_t quietSeed(const Rules& rules, const Design& design, std::uint64_t seed);
    static int fullChargeOf(const Rules& rules, Booster booster);
    static constexpr int rivalOf(int side) { return 1 - side; }

    /// Each side's booster must be one of the `duelBoosters`.
    Duel(const Rules& rules, const Terms& terms);

    friend bool operator==(const Duel&, const Duel&) = default;

    const Side& side(int number) const { return sides_[static_cast<std::size_t>(number)]; }
    int starter() const { return starter_; }
    /// Whose turn it is.
    int mover() const { return (starter_ + turnsPlayed_) % sides; }
    int turnsPlayed() const { return turnsPlayed_; }
    /// From 1.
    int round() const { return std::min(turnsPlayed_ / sides + 1, rounds_); }
    int movesLeft() const { return movesLeft_; }
    /// How many the mover has earned in this turn.
    int extraMoves() const { return extraMoves_; }
    bool isOver() const { return turnsPlayed_ == rounds_ * sides; }
    /// Nothing while the points are level.
    std::optional<int> leader() const;
    /// Whether the mover may use their booster. A magnet needs something to take.
    bool canBoost() const;

    void afterMove(const Rules& rules, const MoveResult& result);
    /// Returns the points that a magnet has stolen.
    int afterBoost(const Rules& rules, const MoveResult& result);
    void endTurn(const Rules& rules);

    void hashInto(StateHash& hash) const {
        hash.add(turnsPlayed_, movesLeft_, extraMoves_);
        for (const Side& side : sides_)
            hash.add(side.charge, side.points);
    }

private:
    Side& edit(int number) { return sides_[static_cast<std::size_t>(number)]; }

    std::array<Side, sides> sides_;
    int rounds_;
    int starter_;
    int movesLeft_;
    int turnsPlayed_ = 0;
    int extraMoves_ = 0;
};

} // namespace serpentine::gems
