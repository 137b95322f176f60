#pragma once

#include "core/base/state_hash.h"
#include "core/gems/rules/board.h"
#include "core/gems/rules/duel.h"
#include "core/gems/rules/quarry.h"
#include "core/gems/rules/rush.h"

#include <array>
#include <cstdint>
#include <optional>

namespace serpentine::gems {

enum class Status : std::uint8_t { Playing, GoalReached, OutOfMoves, Stuck };

enum class Progression : std::uint8_t {
    Flat,   ///< A stuck board that refills is reshuffled.
    Levels, ///< Classic: points are multiplied by the level, and a stuck board ends the game.
    Rush,   ///< As Flat, with points multiplied by the round.
    Quarry, ///< As Flat, with points multiplied by a level that rises with depth.
};

struct Progress {
    std::int64_t done = 0;
    std::int64_t needed = 0;

    friend bool operator==(Progress, Progress) = default;
};

/// A board with its score, goal and move limit: a whole game but for the clock. A small value.
class Game {
public:
    Game(const Rules& rules, const Design& design, std::uint64_t seed,
         Progression progression = Progression::Flat, Turn* opening = nullptr);
    /// A duel, whose score is the first side's. The design must refill, and be `Duel::adapted`.
    Game(const Rules& rules, const Design& design, std::uint64_t seed, const Duel::Terms& terms,
         Turn* opening = nullptr);

    friend bool operator==(const Game&, const Game&) = default;

    const Rules& rules() const { return rules_; }
    const Board& board() const { return board_; }
    const Goal& goal() const { return goal_; }
    Status status() const { return status_; }
    std::int64_t score() const { return score_; }
    int movesMade() const { return movesMade_; }
    /// Nothing without a move limit.
    std::optional<int> movesLeft() const;
    int longestCascade() const { return longestCascade_; }

    /// From 1. It never rises with Progression::Flat.
    int level() const { return level_; }
    int multiplier() const { return level_; }
    /// Progress towards the next level, in pieces removed.
    Progress levelProgress() const;
    /// Whether a board without a move would end the game, rather than be reshuffled.
    bool endsWhenStuck() const;
    /// Each is present only under the Progression of the same name.
    const std::optional<Rush>& rush() const { return rush_; }
    const std::optional<Quarry>& quarry() const { return quarry_; }
    const std::optional<Duel>& duel() const { return duel_; }
    /// The seconds that play has added to the time limit.
    int secondsWon() const { return secondsWon_; }

    /// In pieces, points, or gems and targets, as the goal counts; 0 of 0 without a goal.
    Progress goalProgress() const;
    /// How many more gems of this colour the goal asks for.
    int stillToCollect(Colour colour) const { return wanted_[static_cast<std::size_t>(colour)]; }

    bool canPlay(Move move) const { return status_ == Status::Playing && board_.isLegal(move); }
    /// The move must pass `canPlay`. Points in `turn` include the multiplier.
    MoveResult play(Move move, Turn* turn = nullptr);
    /// A duel takes only the mover's charged booster, and any other game only `journeyBoosters`.
    bool canBoost(Boost boost) const;
    /// Like `play`, for a boost that passes `canBoost`.
    void boost(Boost boost, Turn* turn = nullptr);
    void setAblaze(bool ablaze) { board_.setAblaze(ablaze); }

    /// Adds bonus points that come from outside the board.
    void award(int points) { score_ += points; }
    /// Call this when the clock runs out. It ends a duel's turn, and may begin a Rush round or set
    /// off the finale.
    void timeUp(Turn* turn = nullptr);

    void hashInto(StateHash& hash) const {
        hash.add(board_, wanted_, luck_, rush_, quarry_, duel_, secondsWon_, status_, score_,
                 movesMade_, moveLimit_, longestCascade_, level_, removedInLevel_);
    }

private:
    MoveResult playWithRedeals(Move move, Turn* turn);
    void count(const MoveResult& result, Turn* turn);
    void conclude(Turn* turn);
    bool reshuffle(Turn* turn);
    void progress(const MoveResult& result, Turn* turn);
    void playFinale(int spareMoves, Turn* turn);
    int leftOfGoal() const;
    void climbLevels(int removed);
    Status judge(Turn* turn);

    Rules rules_;
    Board board_;
    Goal goal_;
    Progression progression_;
    int moveLimit_;
    std::array<int, colourCount> wanted_;
    int sizeOfGoal_;
    Random luck_; ///< The source of all randomness except the dealing of gems.
    std::optional<Rush> rush_;
    std::optional<Quarry> quarry_;
    std::optional<Duel> duel_;
    int secondsWon_ = 0;
    Status status_ = Status::Playing;
    std::int64_t score_ = 0;
    int movesMade_ = 0;
    int longestCascade_ = 0;
    int level_ = 1;
    int removedInLevel_ = 0;
};

} // namespace serpentine::gems
