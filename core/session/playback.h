#pragma once

#include "core/base/result.h"
#include "core/session/driver.h"
#include "core/session/session.h"

#include <functional>
#include <memory>

namespace serpentine {

/// A new game of whichever kind the setup names.
Result<std::unique_ptr<Session>> startSession(const Setup& setup);

/// Plays a recording one step at a time. A step is one input or one tick.
class Playback {
public:
    static Result<Playback> start(Recording recording);

    const Recording& recording() const { return *recording_; }
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    const Session& sessionAtStart() const { return *start_; }

    /// Applies the next due input, or else one tick. False when there was nothing left to apply.
    bool advance();
    /// Plays for a span of real time: see Driver::advance.
    void play(Driver::Duration elapsed, const Driver::Condition& stop,
              const Driver::Condition& isViewBusy);
    Driver& driver() { return *driver_; }
    /// Moves to a position, or as near as the recording allows. Going back replaces the session.
    void seek(std::int64_t position);
    /// Like `seek`, but polls `stop`. Returns false if it stopped early; call again to continue.
    bool seekUnless(std::int64_t position, const std::function<bool()>& stop);

    /// Plays to the end. It fails if the rules refuse a step.
    Result<void> finish();

    /// Steps taken so far, and steps that the recording claims.
    std::int64_t position() const;
    std::int64_t length() const;
    bool nextIsInput() const;
    /// At the claimed length, or stopped by a fault.
    bool atEnd() const { return fault_ || position() >= length(); }
    /// The step that the rules refused, once playing has reached it.
    const std::optional<Fault>& fault() const { return fault_; }

private:
    Playback(Recording recording, std::unique_ptr<Session> session);

    void rewind();
    Fault refusal() const;

    // These are on the heap, because the driver refers to them and a Playback may be moved.
    std::unique_ptr<const Recording> recording_;
    std::unique_ptr<const Session> start_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Driver> driver_;
    std::optional<Fault> fault_;
};

/// What playing a recording again showed.
struct Verdict {
    enum class Type : std::uint8_t {
        Valid,
        Refused,       ///< The rules refused the setup or a step: see `fault`.
        WrongScore,    ///< The game gives another score than the one claimed.
        WrongChecksum, ///< The score matches, but these are not the inputs that were recorded.
    };

    Type type = Type::Valid;
    std::int64_t score = 0; ///< As far as the game could be played.
    std::optional<Fault> fault;

    bool valid() const { return type == Type::Valid; }
};

Verdict verify(const Recording& recording);

/// The verdict on a playback that has reached its end.
Verdict verdictOf(const Playback& playback);

} // namespace serpentine
