#pragma once

#include "core/session/session.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/rules/world.h"

#include <memory>

namespace serpentine::snake {

/// A turn also starts a round that is Ready.
constexpr Action turnAction(int snake, Direction direction) {
    return {snake, table::rowOf(directionNames, direction)};
}

inline constexpr auto splitFruit = std::to_array({25, 50, 100});

/// The name of the figure that has the milliseconds taken to eat so much fruit.
inline std::string splitFigure(int fruit) {
    return "split" + std::to_string(fruit);
}

/// A game of Snake in any mode: a series of rounds (or lives), each of them one World.
/// Bots are not part of it: their turns arrive as inputs, like anyone's. One tick is one cell.
class SnakeSession final : public Session {
public:
    /// What one snake has done in the whole game.
    struct Player {
        bool isPerson = true;
        std::int64_t score = 0;
        int fruit = 0;
        int longest = 1;
        int roundsWon = 0;
        std::vector<Direction> turns; ///< Queued: one is taken each tick.
        int crashes = 0;
        /// When it had eaten each count of `splitFruit`, in a mode with a layout.
        std::vector<std::chrono::milliseconds> splits;
    };

    static Result<std::unique_ptr<SnakeSession>> start(Setup setup,
                                                       std::span<const Rules> versions = rulebook);
    /// Does not validate its arguments, and reads only the seed from `setup`.
    SnakeSession(const Rules& rules, Setup setup, ParsedSetup parsed);
    std::unique_ptr<Session> clone() const override {
        return std::make_unique<SnakeSession>(*this);
    }
    void assign(const Session& state) override { *this = dynamic_cast<const SnakeSession&>(state); }

    std::chrono::microseconds tickLength() const override { return world_.tickLength(); }
    Phase phase() const override { return phase_; }
    /// In Versus, the score of the leading person: most rounds won, then most points.
    std::int64_t score() const override { return leadingPerson().score; }
    /// Versus is Won if a person takes the match, Lost if none can, and Ended if it is drawn. A
    /// lost match has no `matchLeader` if bots are level.
    Outcome outcome() const override { return outcome_; }
    /// "length" and "fruit"; also "lives" (left) in Campaign, "rounds" (won) in Versus, and a
    /// `splitFigure` for each split.
    Figures figures() const override { return figuresOf(leadingPerson()); }
    /// Rounds won decide the places, and then points, except among those who won the most rounds.
    std::vector<SeatResult> seatResults() const override;
    std::optional<Ranking> ranking() const override;
    std::string boardTitle() const override { return arena().title; }
    Seats makeBots() const override;
    std::unique_ptr<Seat> makeStandIn(int seat, std::string_view bot) const override;
    /// A snake is expected to go straight on, and to turn only where that would kill it.
    std::optional<Action> likelyAction(int seat) const override;
    /// True if no people play, or if the round continues after they have all died.
    bool isLeftToBots() const override;
    /// Returns one star for each life that is left after a win, in a mode that has lives.
    int stars() const { return traitsOf(mode()).hasLives && outcome_ == Outcome::Won ? lives_ : 0; }
    /// Like `stars`, but a win in Board mode earns stars by the arena's star marks, or all three.
    int starsWon() const;

    Mode mode() const { return parsed_->mode; }
    const Rules& rules() const { return world_.rules(); }
    /// Several snakes play rounds against each other.
    bool isMatch() const { return traitsOf(mode()).seats == ModeTraits::Seating::Lineup; }
    bool playsItself() const { return traitsOf(mode()).seats == ModeTraits::Seating::Autopilot; }
    /// Whether the player may end the game, which applies in Peaceful, where nothing kills.
    bool mayBeEnded() const;
    const Arena& arena() const { return parsed_->arena; }
    const Lineup& lineup() const { return parsed_->lineup; }
    Contest contest() const { return parsed_->contest; }

    /// The round on show: snakes, items and the last tick's events.
    const World& world() const { return world_; }
    /// In the order of world().snakes(). A reflection has no entry.
    const std::vector<Player>& players() const { return players_; }
    /// Who steers a snake that is neither a person's nor the autopilot's.
    std::optional<Rival> rivalAt(int snake) const;
    /// The lives left, including the one being played.
    int lives() const { return lives_; }
    /// From 1.
    int round() const { return round_; }
    /// Fruit eaten toward arena().fruitGoal. A lost life resets it only where the steps are
    /// limited.
    int goalProgress() const;
    std::chrono::microseconds roundTime() const { return roundTime_; }
    /// The time left in a timed round.
    std::chrono::microseconds timeLeft() const;

    /// The match was level after its last round.
    bool isDecider() const { return isMatch() && round_ > lineup().rounds; }
    /// The winner of the last finished Versus round; nothing for a draw.
    std::optional<int> roundWinner() const { return roundWinner_; }
    /// The deaths in the round on show, in order.
    const std::vector<Event>& deaths() const { return deaths_; }
    /// The snake that has won more rounds than any other.
    std::optional<int> matchLeader() const;

    /// After every tick, before `changed`, with all of the session up to date.
    Signal<const std::vector<Event>&> ticked;

private:
    bool onInput(Action action) override;
    void onTick(std::chrono::microseconds length) override;
    void hashInto(StateHash& hash) const override;
    Figures figuresOf(const Player& player) const;
    bool queueTurn(int snake, Direction direction);
    World makeWorld(const Rules& rules) const;
    void moveSnakes();
    void noteEvents();
    void noteSplits();
    void judgeSolo();
    bool isRoundDecided() const;
    bool endsWithItsPeople() const;
    bool isLostDecider() const;
    int mostRoundsWon() const;
    void judgeVersus();
    void judgeMatch();
    const Player& leadingPerson() const;

    std::shared_ptr<const ParsedSetup> parsed_;
    std::vector<Player> players_;
    int lives_;
    int round_ = 1;
    World world_;
    Phase phase_ = Phase::Ready;
    Outcome outcome_ = Outcome::Playing;
    std::optional<int> roundWinner_;
    std::vector<Event> deaths_;
    std::chrono::microseconds roundTime_{};
    int botsOnlyTicks_ = 0;
};

} // namespace serpentine::snake
