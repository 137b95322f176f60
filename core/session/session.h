#pragma once

#include "core/base/state_hash.h"
#include "core/session/ranking.h"
#include "core/session/seat.h"
#include "core/session/signal.h"

#include <chrono>

namespace serpentine {

enum class Outcome : std::uint8_t {
    Playing,
    Ended, ///< Over, in a mode that cannot be won.
    Won,
    Lost,
};

/// Named counts that describe a game, such as "cascade" or "length".
using Figures = std::map<std::string, std::int64_t>;

/// The actions that mean the same in every game that has them. They come from the first seat.
inline constexpr std::string_view goAction = "go"; ///< Starts a round that is Ready.
inline constexpr std::string_view nextAction =
    "next";                                          ///< Sets up the round after one that is over.
inline constexpr std::string_view endAction = "end"; ///< Finishes a game that has no other end.

/// What stays true of a game from its start to its end.
struct SessionTraits {
    int people = 1;              ///< People take the first seats.
    bool realTime = false;       ///< Pieces move on ticks, without any input.
    bool timed = false;          ///< Time to look at the board would be an advantage.
    bool startsTogether = false; ///< A countdown starts each round, and not the first input.
    bool hasGoal = false;        ///< The board sets a goal, which a lone player reaches or misses.
};

/// How one seat did in a match.
struct SeatResult {
    std::int64_t score = 0;
    Figures figures;
    int place = 1; ///< Seats that are level share a place.
};

/// A game in progress. Inputs and ticks go in, signals come out, and the same setup with the same
/// inputs always gives the same game: that is all that resume, replay and verification rely on.
///
/// Each game's session is a value. Copy it to keep a state, and assign the copy to go back there.
/// A Driver and its seats remember where the game was, so make a new one after going back.
class Session {
public:
    enum class Phase : std::uint8_t {
        Ready, ///< The clock waits for an input.
        Running,
        RoundOver, ///< In a game of rounds: the last position stays until `nextAction`.
    };

    virtual ~Session() = default;
    virtual std::unique_ptr<Session> clone() const = 0;
    /// Takes the state of a session of the same game, without telling the listeners.
    virtual void assign(const Session& state) = 0;

    /// Applies and records an action. One that the rules refuse changes nothing.
    bool input(Action action);
    /// Applies an action for the first seat.
    bool input(std::string_view action) { return input({0, action}); }
    /// Lets one tick pass, unless the game is over or its clock is not running.
    void tick();
    /// Stops storing inputs, since a bot's game on a large arena has hundreds of millions.
    void stopRecording() { records_ = false; }

    /// How long the next tick lasts in real time.
    virtual std::chrono::microseconds tickLength() const = 0;
    virtual Phase phase() const = 0;
    virtual std::int64_t score() const = 0;
    virtual Outcome outcome() const = 0;
    virtual Figures figures() const = 0;
    /// One for each seat of a match that is over, bots included. Empty in any other mode.
    virtual std::vector<SeatResult> seatResults() const = 0;
    /// Nothing for a game that is never ranked.
    virtual std::optional<Ranking> ranking() const = 0;
    virtual std::string boardTitle() const = 0;
    /// The bots for the seats that no person has. They must not outlive this object.
    virtual Seats makeBots() const { return {}; }
    /// A bot for a person's seat in a match. It has middling skill, unless `bot` is one of the
    /// game's `GameKind::bots`. It must not outlive this object.
    virtual std::unique_ptr<Seat> makeStandIn(int seat, std::string_view bot) const = 0;
    /// The best guess at what a seat does before the next tick, for when that is not known yet.
    virtual std::optional<Action> likelyAction(int /*seat*/) const { return std::nullopt; }
    /// The seat that may act, in a game of turns.
    virtual int mover() const { return 0; }
    /// No person can do anything for now, so the game may run faster than real time.
    virtual bool isLeftToBots() const { return false; }

    bool clockRuns() const { return phase() == Phase::Running; }
    bool isOver() const { return outcome() != Outcome::Playing; }
    const Setup& setup() const { return *setup_; }
    const SessionTraits& traits() const { return traits_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    std::int64_t ticks() const { return ticks_; }
    std::chrono::microseconds duration() const { return duration_; }
    /// The duration without what was left to bots, which people skip or speed up.
    std::chrono::microseconds timePlayed() const { return timePlayed_; }

    /// A hash of every input, its tick and the score after it. It exposes an edited move even
    /// where the final score happens to match; it is not a signature.
    std::uint64_t checksum() const { return checksum_; }
    /// A hash of all that changes in play, to tell whether two games of one setup agree.
    std::uint64_t digest() const;
    Recording recording() const;

    /// After every accepted input and every tick.
    Signal<> changed;
    /// After the input or the tick that ends the game: once, unless the game is revived.
    Signal<> ended;

protected:
    Session(Setup setup, SessionTraits traits)
        : setup_(std::make_shared<const Setup>(std::move(setup))), traits_(traits) {}
    Session(const Session&) = default;
    Session& operator=(const Session&) = default;

private:
    virtual bool onInput(Action action) = 0;
    /// Whether the action may come after the end, and take the game up again.
    virtual bool revives(Action /*action*/) const { return false; }
    virtual void onTick(std::chrono::microseconds length) = 0;
    virtual void hashInto(StateHash& hash) const = 0;
    void announce();

    std::shared_ptr<const Setup> setup_;
    SessionTraits traits_;
    std::vector<Input> inputs_;
    bool records_ = true;
    std::int64_t ticks_ = 0;
    std::chrono::microseconds duration_{};
    std::chrono::microseconds timePlayed_{};
    std::uint64_t checksum_ = 0;
};

} // namespace serpentine
