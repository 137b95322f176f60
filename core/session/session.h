#pragma once

#include "core/session/ranking.h"
#include "core/session/recording.h"

#include <boost/signals2/signal.hpp>

#include <chrono>
#include <string_view>

namespace serpentine {

enum class Outcome : std::uint8_t {
    Playing,
    Ended, ///< Over, in a mode that cannot be won.
    Won,
    Lost,
};

/// Named counts that describe a game, such as "cascade" or "length".
using Figures = std::map<std::string, std::int64_t>;

/// A game in progress. Inputs and ticks go in, signals come out, and the same setup with the same
/// inputs always gives the same game: that is all that resume, replay and verification rely on.
class Session {
public:
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Applies and records an action. One that the rules refuse changes nothing.
    bool input(std::string_view action);
    /// Lets one tick pass, unless the game is over or its clock is not running.
    void tick();

    /// How long the next tick lasts in real time.
    virtual std::chrono::microseconds tickLength() const = 0;
    /// False while the game waits for an input to start it.
    virtual bool clockRuns() const = 0;
    virtual std::int64_t score() const = 0;
    virtual Outcome outcome() const = 0;
    virtual Figures figures() const = 0;
    /// Nothing for a game that is never ranked.
    virtual std::optional<Ranking> ranking() const { return std::nullopt; }
    virtual std::string boardTitle() const { return {}; }

    bool isOver() const { return outcome() != Outcome::Playing; }
    const Setup& setup() const { return setup_; }
    const std::vector<Input>& inputs() const { return inputs_; }
    std::int64_t ticks() const { return ticks_; }
    std::chrono::microseconds duration() const { return duration_; }
    /// A hash of every input, its tick and the score after it. It exposes an edited move even
    /// where the final score happens to match; it is not a signature.
    std::uint64_t checksum() const { return checksum_; }
    Recording recording() const;

    /// After every accepted input and every tick.
    boost::signals2::signal<void()> changed;
    /// Once, after the input or the tick that ends the game.
    boost::signals2::signal<void()> ended;

protected:
    explicit Session(Setup setup) : setup_(std::move(setup)) {}

private:
    virtual bool onInput(std::string_view action) = 0;
    virtual void onTick() = 0;
    void announce();

    Setup setup_;
    std::vector<Input> inputs_;
    std::int64_t ticks_ = 0;
    std::chrono::microseconds duration_{};
    std::uint64_t checksum_ = 0;
};

} // namespace serpentine
