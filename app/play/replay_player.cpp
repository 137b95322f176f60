#include "app/play/replay_player.h"

#include "core/session/playback.h"

#include <algorithm>

namespace serpentine {

ReplayPlayer::ReplayPlayer(Playback playback, StageMaker makeStage)
    : playback_(std::make_unique<Playback>(std::move(playback))), makeStage_(std::move(makeStage)) {
    rebuildStage();
}

ReplayPlayer::~ReplayPlayer() = default;

bool ReplayPlayer::advance(Time elapsed, QDeadlineTimer deadline) {
    runClock(scaled(elapsed, speed_), deadline);
    stage_->animate(inSeconds(elapsed) * speed_,
                    inSeconds(sinceTick_) / inSeconds(playback_->session().tickLength()));
    playing_ = playing_ && !playback_->atEnd();
    const bool gliding = sinceTick_ < playback_->session().tickLength();
    return playing_ || gliding || stage_->needsFrames();
}

void ReplayPlayer::runClock(Time elapsed, QDeadlineTimer deadline) {
    sinceTick_ += elapsed;
    while (playing_ && !playback_->atEnd() && !deadline.hasExpired()) {
        const Time tick = playback_->session().tickLength();
        if (playback_->nextIsInput() ? stage_->isBusy() : sinceTick_ < tick)
            break;
        if (!playback_->nextIsInput())
            sinceTick_ -= tick;
        playback_->advance();
    }
    sinceTick_ = std::min(sinceTick_, playback_->session().tickLength());
}

void ReplayPlayer::setPlaying(bool playing) {
    if (playing && playback_->atEnd())
        seek(0);
    playing_ = playing;
    Q_EMIT woken();
}

void ReplayPlayer::seek(std::int64_t position) {
    // The stage goes first: it listens to a session that seeking may destroy.
    stage_.reset();
    playback_->seek(position);
    rebuildStage();
    if (const Remark* remark = currentRemark())
        stage_->pointOut(remark->betterAction);
}

void ReplayPlayer::stepForward() {
    playing_ = false;
    for (bool last = false; !last && !playback_->atEnd(); playback_->advance())
        last = playback_->nextIsInput() != stage_->isRealTime();
    sinceTick_ = {};
    Q_EMIT woken();
}

void ReplayPlayer::stepBack() {
    playing_ = false;
    const std::vector<Input>& taken = playback_->session().inputs();
    if (stage_->isRealTime()) {
        const std::int64_t ticks = std::max<std::int64_t>(playback_->session().ticks() - 1, 0);
        seek(ticks + (std::ranges::lower_bound(taken, ticks, {}, &Input::tick) - taken.begin()));
    } else {
        seek(taken.empty() ? 0 : taken.back().tick + std::ssize(taken) - 1);
    }
}

void ReplayPlayer::setRemarks(QList<Remark> remarks) {
    remarks_ = std::move(remarks);
    Q_EMIT woken();
}

const Remark* ReplayPlayer::currentRemark() const {
    const auto found = std::ranges::find(remarks_, playback_->position(), &Remark::position);
    return playing_ || found == remarks_.end() ? nullptr : &*found;
}

void ReplayPlayer::showNextRemark() {
    if (remarks_.isEmpty())
        return;
    const auto next =
        std::ranges::upper_bound(remarks_, playback_->position(), {}, &Remark::position);
    playing_ = false;
    seek((next == remarks_.end() ? remarks_.first() : *next).position);
}

Recording ReplayPlayer::recordingSoFar() const {
    return playback_->session().recording();
}

void ReplayPlayer::rebuildStage() {
    stage_ = makeStage_(playback_->session());
    connect(stage_.get(), &Stage::woken, this, &Show::woken);
    sinceTick_ = playback_->session().tickLength();
    Q_EMIT stageReplaced();
    Q_EMIT woken();
}

} // namespace serpentine
