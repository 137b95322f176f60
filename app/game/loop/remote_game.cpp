#include "app/game/loop/remote_game.h"

#include "app/net/party.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

/// The last crash stays on show for so long.
constexpr std::chrono::seconds lastLook(2);

auto stateOfMatch(const net::GuestMatch& match) {
    return std::tuple(match.shown().ticks(), match.shown().checksum(), match.jumps(),
                      match.hasEnded());
}

} // namespace

RemoteGame::RemoteGame(Party& party, net::GuestMatch& match, MakeStage makeStage)
    : party_(party), match_(match), makeStage_(std::move(makeStage)), stage_(newStage()),
      jumps_(match.jumps()) {
    connect(&party, &Party::advanced, this, [this] {
        if (seen_ != stateOfMatch(match_))
            Q_EMIT woken();
    });
}

std::unique_ptr<Stage> RemoteGame::newStage() {
    const bool isRealTime = match_.shown().traits().realTime;
    const RemotePlay play{{match_.ownSeats().begin(), match_.ownSeats().end()},
                          isRealTime ? &match_.shown() : nullptr,
                          [this](int seat, std::string_view action) {
                              const bool isTaken = match_.submit({seat, action});
                              party_.guest().flush();
                              return isTaken;
                          }};
    auto stage = makeStage_(isRealTime ? match_.confirmed() : match_.shown(), play);
    connect(stage.get(), &Stage::woken, this, &GameRunner::woken);
    return stage;
}

bool RemoteGame::advance(Microseconds elapsed, QDeadlineTimer /*deadline*/) {
    party_.advance();
    seen_ = stateOfMatch(match_);
    const Session& session = match_.confirmed();
    // A stage of turns knows the game only from its signals. One in real time reads each frame.
    if (std::exchange(jumps_, match_.jumps()) != match_.jumps() && !session.traits().realTime) {
        const auto old = std::exchange(stage_, newStage());
        Q_EMIT stageReplaced();
    }
    stage_->setCountdown(match_.countdown());
    stage_->animate(inSeconds(elapsed), match_.tickShare());

    sinceEnd_ += match_.hasEnded() ? elapsed : Microseconds();
    const bool lingers = session.traits().realTime && session.isOver() && sinceEnd_ < lastLook;
    if (match_.hasEnded() && !lingers && !stage_->isBusy() && !std::exchange(isFinished_, true))
        Q_EMIT finished();
    return stage_->needsFrames() ||
           (!isFinished_ && (session.traits().realTime || match_.hasEnded()));
}

} // namespace serpentine
