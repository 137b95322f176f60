#pragma once

#include "core/session/seat.h"
#include "core/snake/bots/autopilot.h"

/// Bots steer through ordinary inputs. A replay therefore never runs one, and old recordings
/// survive better bots. A bot can take its seat at any point of a game.
namespace serpentine::snake {

class SnakeSession;

/// Chooses a heading for one snake, once a tick. It must not outlive the session.
class SteeringSeat : public Seat {
public:
    std::optional<Action> poll(const Session& session) final;

protected:
    SteeringSeat(const SnakeSession& session, int snake) : session_(session), snake_(snake) {}

private:
    virtual Direction choose(const World& world, int snake) = 0;

    const SnakeSession& session_;
    int snake_;
    std::int64_t choseAt_ = -1;
};

class BotSeat final : public SteeringSeat {
public:
    BotSeat(const SnakeSession& session, int snake, Strength strength,
            std::optional<Rival> rival = {});

    void liftFog() { seesAll_ = true; }

private:
    Direction choose(const World& world, int snake) override {
        return seesAll_ ? bot_.chooseSeeingAll(world, snake) : bot_.choose(world, snake);
    }

    Bot bot_;
    bool seesAll_ = false;
};

/// Steers the first snake with the autopilot.
class AutopilotSeat final : public SteeringSeat {
public:
    explicit AutopilotSeat(const SnakeSession& session);

private:
    Direction choose(const World& world, int /*snake*/) override { return pilot_.choose(world); }

    Autopilot pilot_;
};

} // namespace serpentine::snake
