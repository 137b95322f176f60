#include "core/session/playback.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/session/games.h"

#include <algorithm>

namespace serpentine {
namespace {

Fault ticksBeyond(std::int64_t claimed, std::int64_t most) {
    return {
        FaultCode::OutOfRange, 0, {"ticks", std::to_string(claimed), "0", std::to_string(most)}};
}

} // namespace

Result<std::unique_ptr<Session>> startSession(const Setup& setup) {
    const auto game = gameNamed(setup.game);
    if (!game)
        return game.error();
    return game->start(setup);
}

Result<Playback> Playback::start(Recording recording) {
    if (recording.ticks < 0 || recording.ticks > limits::replayTicks)
        return ticksBeyond(recording.ticks, limits::replayTicks);
    auto session = startSession(recording.setup);
    if (!session)
        return session.error();
    return Playback(std::move(recording), *std::move(session));
}

Playback::Playback(Recording recording, std::unique_ptr<Session> session)
    : recording_(std::make_unique<Recording>(std::move(recording))), start_(std::move(session)) {
    rewind();
}

bool Playback::advance() {
    if (atEnd())
        return false;
    if (!driver_->step())
        fault_ = refusal();
    return !fault_;
}

void Playback::play(Driver::Duration elapsed, const Driver::Condition& stop,
                    const Driver::Condition& isViewBusy) {
    driver_->advance(elapsed, stop, isViewBusy);
    const bool isStuck = !nextIsInput() && (session_->isOver() || !session_->clockRuns() ||
                                            session_->ticks() == recording_->ticks);
    if (!atEnd() && (isStuck || driver_->hasRefused()))
        fault_ = refusal();
}

Result<void> Playback::finish() {
    seek(length());
    return fault_ ? *fault_ : Result<void>();
}

void Playback::seek(std::int64_t position) {
    seekUnless(position, [] { return false; });
}

bool Playback::seekUnless(std::int64_t position, const std::function<bool()>& stop) {
    constexpr int stepsBetweenQuestions = 16;
    position = std::max<std::int64_t>(position, 0);
    if (position < this->position())
        rewind();
    for (std::int64_t steps = 1; this->position() < position && advance(); ++steps)
        if (steps % stepsBetweenQuestions == 0 && stop())
            return this->position() == position || atEnd();
    return true;
}

std::int64_t Playback::position() const {
    return std::ssize(session_->inputs()) + session_->ticks();
}

std::int64_t Playback::length() const {
    return std::ssize(recording_->inputs) + recording_->ticks;
}

bool Playback::nextIsInput() const {
    const Input* input = RecordingSeat::pendingInput(*recording_, *session_);
    return input && input->tick == session_->ticks();
}

void Playback::rewind() {
    Seats seats;
    seats.push_back(std::make_unique<RecordingSeat>(*recording_));
    session_ = start_->clone();
    driver_ = std::make_unique<Driver>(*session_, std::move(seats));
    fault_.reset();
}

Fault Playback::refusal() const {
    if (const Input* input = RecordingSeat::pendingInput(*recording_, *session_))
        return {FaultCode::IllegalInput,
                0,
                {excerpt(actionText({input->seat, input->action})), std::to_string(input->tick)}};
    return ticksBeyond(recording_->ticks, session_->ticks());
}

Verdict verify(const Recording& recording) {
    auto playback = Playback::start(recording);
    if (!playback)
        return {Verdict::Type::Refused, 0, playback.error()};
    playback->seek(playback->length());
    return verdictOf(*playback);
}

Verdict verdictOf(const Playback& playback) {
    const Session& session = playback.session();
    const Recording& claim = playback.recording();
    if (playback.fault())
        return {Verdict::Type::Refused, session.score(), playback.fault()};
    if (session.score() != claim.score)
        return {Verdict::Type::WrongScore, session.score()};
    if (claim.checksum && *claim.checksum != session.checksum())
        return {Verdict::Type::WrongChecksum, session.score()};
    return {Verdict::Type::Valid, session.score()};
}

} // namespace serpentine
