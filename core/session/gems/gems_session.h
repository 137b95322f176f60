#pragma once

#include "core/base/result.h"
#include "core/gems/rules/timeline.h"
#include "core/gems/search/bot.h"
#include "core/session/gems/gems_setup.h"
#include "core/session/gems/speed_bonus.h"
#include "core/session/gems/turn_clock.h"
#include "core/session/session.h"

#include <memory>
#include <optional>

namespace serpentine::gems {

/// The actions besides `endAction`, a `moveName` and a `boostName`.
namespace actions {
inline constexpr std::string_view hint = "hint"; ///< Only counted; see `bestMove` and `solve`.
inline constexpr std::string_view undo = "undo";
inline constexpr std::string_view redo = "redo";
} // namespace actions

/// A game of Gems in any mode. Its figures are "moves", "cascade" (the longest), "hints", "undos"
/// and, where points are multiplied, "level". Quarry adds "depth", and a game in which any were
/// used "boosters". A duel has only "moves", of both sides, and "against", the rival's points.
class GemsSession final : public Session {
public:
    /// Refuses a setup that `parseSetup` refuses, and a board that allows no first move.
    static Result<std::unique_ptr<GemsSession>> start(Setup setup,
                                                      std::span<const Rules> versions = rulebook);
    std::unique_ptr<Session> clone() const override { return std::make_unique<GemsSession>(*this); }
    void assign(const Session& state) override { *this = dynamic_cast<const GemsSession&>(state); }

    std::chrono::microseconds tickLength() const override;
    /// The clock runs from the first move on.
    Phase phase() const override { return started_ ? Phase::Running : Phase::Ready; }
    std::int64_t score() const override { return game().score(); }
    Outcome outcome() const override;
    Figures figures() const override { return figuresOf(0); }
    Figures figuresOf(int seat) const;
    std::vector<SeatResult> seatResults() const override;
    std::optional<Ranking> ranking() const override;
    std::string boardTitle() const override { return design_.title; }
    Seats makeBots() const override;
    std::unique_ptr<Seat> makeStandIn(int seat, std::string_view bot) const override;
    /// Returns 0 unless the game is won. A puzzle's stars depend on its shortest solution.
    int stars(std::optional<int> shortest = std::nullopt) const;

    Mode mode() const { return mode_; }
    const Rules& rules() const { return game().rules(); }
    const Design& design() const { return design_; }
    /// Moves made and left, the level and the progress towards the goal are all here.
    const Game& game() const { return timeline_.now(); }
    const Board& board() const { return game().board(); }
    /// The moves that lead to this position, without those that were undone.
    std::vector<Move> moves() const { return timeline_.moves(); }
    /// How the board settled before the first move, if it had to.
    const std::optional<Turn>& opening() const { return opening_; }
    /// Nothing without a time limit.
    std::optional<std::chrono::milliseconds> timeLeft() const;
    /// How many moves in a row have each come quickly after the last. 0 once it is too late for one
    /// more, and where they earn nothing.
    int streak() const { return speed_.streakAt(now()); }
    /// The bonus that the streak added to the last move.
    int streakBonus() const { return streak() * rules().streak.points; }
    /// For how much longer every line blasts.
    std::chrono::milliseconds blazeLeft() const { return speed_.blazeLeftAt(now()); }

    const std::optional<DuelSetup>& duelSetup() const { return duel_; }
    int mover() const override { return game().duel() ? game().duel()->mover() : 0; }
    /// Nothing outside a duel with a clock, and in a bot's turn.
    std::optional<std::chrono::milliseconds> turnTimeLeft() const;
    bool canBoost(Boost boost) const;

    /// A dead end does not lose a puzzle: it waits for an undo.
    bool isPuzzle() const {
        return traitsOf(mode_).puzzles != ModeTraits::Puzzles::Never && design_.isPuzzle();
    }
    bool allowsUndo() const { return traitsOf(mode_).allowsUndo || isPuzzle(); }
    bool isEndless() const;
    bool canUndo() const { return allowsUndo() && !isOver() && timeline_.canUndo(); }
    bool canRedo() const { return allowsUndo() && !isOver() && timeline_.canRedo(); }

    /// A move was played, or a booster used. The session is already at its end.
    Signal<const Turn&> played;
    /// The clock ran out, which ended a turn, began a round or set off a finale.
    Signal<const Turn&> timeRanOut;
    /// An undo or a redo replaced the position.
    Signal<> jumped;

private:
    GemsSession(Setup setup, ParsedSetup parsed, const Game& game, Turn opening);

    bool onInput(Action input) override;
    void onTick(std::chrono::microseconds length) override;
    void hashInto(StateHash& hash) const override;
    bool revives(Action input) const override;
    void endTurn();
    bool play(Move move);
    bool use(Boost boost);
    void perform(const std::function<void(Turn*)>& act);

    std::chrono::milliseconds now() const { return ticks() * rules().tick; }

    Mode mode_;
    Design design_;
    Timeline timeline_;
    std::optional<Turn> opening_;
    bool started_ = false;
    bool endedByPlayer_ = false;
    int hints_ = 0;
    int undos_ = 0;
    int boosts_ = 0;
    SpeedBonus speed_;
    std::optional<DuelSetup> duel_;
    TurnClock turnClock_;
};

/// The game that `autoplay` plays with these arguments, finished, as a recording.
Recording autoplayRecording(Bot bot, const Rules& rules, SpecialGems specials, std::int64_t moves,
                            std::uint64_t seed);

/// A game with these moves, as a recording. It is finished, if the player can finish it.
Recording recordingOf(const Setup& setup, const std::vector<Move>& moves);

} // namespace serpentine::gems
