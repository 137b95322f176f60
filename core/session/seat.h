#pragma once

#include "core/session/recording.h"

#include <memory>

namespace serpentine {

class Session;

/// Where inputs come from: a person, a bot or a recording. A Driver asks each seat in turn.
class Seat {
public:
    virtual ~Seat() = default;

    /// What the seat does now, if anything. It is asked again until it does nothing more.
    virtual std::optional<Action> poll(const Session& session) = 0;
    /// While this is true, no tick passes and no round begins.
    virtual bool holdsClock(const Session& /*session*/) const { return false; }
};

using Seats = std::vector<std::unique_ptr<Seat>>;

/// A person's seat. Their actions bypass it, except for one that is buffered during a countdown.
class PersonSeat final : public Seat {
public:
    explicit PersonSeat(int number) : number_(number) {}

    /// Buffers an action until the round starts, replacing any earlier one.
    void keepForStart(std::string_view action);
    std::optional<Action> poll(const Session& session) override;

private:
    int number_;
    std::string kept_;
    bool isDue_ = false;
};

/// Stands in for every seat of a recorded game, and stops the clock where the recording ends.
class RecordingSeat final : public Seat {
public:
    /// The recording must outlive it.
    explicit RecordingSeat(const Recording& recording) : recording_(recording) {}

    /// Returns the first input that the session has not had yet, whether or not it is due.
    static const Input* pendingInput(const Recording& recording, const Session& session);

    std::optional<Action> poll(const Session& session) override;
    bool holdsClock(const Session& session) const override;

private:
    const Input* dueInput(const Session& session) const;

    const Recording& recording_;
};

} // namespace serpentine
