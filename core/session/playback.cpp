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

Result<std::unique_ptr<Session>> resumeSession(const Recording& recording) {
    auto playback = Playback::start(recording);
    if (!playback)
        return playback.error();
    playback->seek(playback->length());
    if (playback->fault())
        return *playback->fault();
    return std::move(*playback).takeSession();
}

Result<Playback> Playback::start(Recording recording) {
    if (recording.ticks < 0 || recording.ticks > limits::replayTicks)
        return ticksBeyond(recording.ticks, limits::replayTicks);
    auto session = startSession(recording.setup);
    if (!session)
        return session.error();
    return Playback(std::move(recording), *std::move(session));
}

bool Playback::advance() {
    if (atEnd())
        return false;
    if (!applyStep())
        fault_ = refusal();
    return !fault_;
}

void Playback::seek(std::int64_t position) {
    seekUnless(position, [] { return false; });
}

bool Playback::seekUnless(std::int64_t position, const std::function<bool()>& stop) {
    constexpr int stepsBetweenQuestions = 16;
    position = std::max<std::int64_t>(position, 0);
    if (position < this->position()) {
        // Cannot fail: the same setup has started before.
        session_ = *startSession(recording_.setup);
        fault_.reset();
    }
    for (std::int64_t steps = 1; this->position() < position && advance(); ++steps)
        if (steps % stepsBetweenQuestions == 0 && stop())
            return this->position() == position || atEnd();
    return true;
}

std::int64_t Playback::position() const {
    return std::ssize(session_->inputs()) + session_->ticks();
}

std::int64_t Playback::length() const {
    return std::ssize(recording_.inputs) + recording_.ticks;
}

bool Playback::nextIsInput() const {
    const Input* input = pendingInput();
    return input && input->tick == session_->ticks();
}

const Input* Playback::pendingInput() const {
    const std::size_t applied = session_->inputs().size();
    return applied < recording_.inputs.size() ? &recording_.inputs[applied] : nullptr;
}

bool Playback::applyStep() {
    if (nextIsInput())
        return session_->input(pendingInput()->action);
    const std::int64_t before = session_->ticks();
    if (before < recording_.ticks)
        session_->tick();
    return session_->ticks() > before;
}

Fault Playback::refusal() const {
    if (const Input* input = pendingInput())
        return {FaultCode::IllegalInput, 0, {excerpt(input->action), std::to_string(input->tick)}};
    return ticksBeyond(recording_.ticks, session_->ticks());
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
