#include "app/play/replay_player.h"

#include "app/play/game_loop.h"
#include "core/session/playback.h"

#include <algorithm>

namespace serpentine {
namespace {

/// Short enough for keys and clicks to be answered in between.
constexpr std::chrono::milliseconds seekingSlice{50};
/// More ticks than this are sought rather than shown.
constexpr std::int64_t longestStep = 10'000;

} // namespace

ReplayPlayer::ReplayPlayer(Playback playback, StageMaker makeStage, const GameLoop& loop)
    : playback_(std::make_unique<Playback>(std::move(playback))), makeStage_(std::move(makeStage)),
      loop_(loop) {
    showSession(playback_->session());
}

ReplayPlayer::~ReplayPlayer() = default;

bool ReplayPlayer::advance(Time elapsed, QDeadlineTimer deadline) {
    if (isSeeking()) {
        travel();
        return true;
    }
    runClock(scaled(elapsed, speed_), deadline);
    stage_->animate(inSeconds(elapsed),
                    inSeconds(sinceTick_) / inSeconds(playback_->session().tickLength()), speed_);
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
    if (!isSeeking())
        stage_.reset();
    journey_ = {position < playback_->position() ? 0 : playback_->position(), position};
    travel();
}

void ReplayPlayer::travel() {
    const QDeadlineTimer deadline = loop_.deadlineIn(seekingSlice);
    if (playback_->seekUnless(journey_->to, [&deadline] { return deadline.hasExpired(); }))
        return arrive();
    if (!stage_) {
        standIn_ = *startSession(playback_->recording().setup);
        showSession(*standIn_);
    }
    const qint64 percent =
        100 * (playback_->position() - journey_->from) / (journey_->to - journey_->from);
    stage_->showOnly(tr("Seeking… %1%").arg(percent));
}

void ReplayPlayer::arrive() {
    journey_.reset();
    showSession(playback_->session());
    standIn_.reset();
    if (const Remark* remark = currentRemark())
        stage_->pointOut(remark->betterAction);
}

void ReplayPlayer::cancelSeek() {
    playing_ = false;
    arrive();
}

std::int64_t ReplayPlayer::destination() const {
    return journey_ ? journey_->to : playback_->position();
}

void ReplayPlayer::stepForward() {
    playing_ = false;
    if (isSeeking())
        return;
    const Recording& whole = playback_->recording();
    const auto taken = std::ssize(playback_->session().inputs());
    const std::int64_t afterNextInput = taken < std::ssize(whole.inputs)
                                            ? whole.inputs[taken].tick + taken + 1
                                            : playback_->length();
    if (!stage_->isRealTime() && afterNextInput - playback_->position() > longestStep)
        return seek(afterNextInput);
    for (bool last = false; !last && !playback_->atEnd(); playback_->advance())
        last = playback_->nextIsInput() != stage_->isRealTime();
    sinceTick_ = {};
    Q_EMIT woken();
}

void ReplayPlayer::stepBack() {
    playing_ = false;
    if (isSeeking())
        return;
    const Recording shorter = oneStepBack();
    seek(shorter.ticks + std::ssize(shorter.inputs));
}

Recording ReplayPlayer::oneStepBack() const {
    Recording recording = playback_->session().recording();
    std::vector<Input>& inputs = recording.inputs;
    if (stage_->isRealTime()) {
        recording.ticks = std::max<std::int64_t>(recording.ticks - 1, 0);
        inputs.erase(std::ranges::lower_bound(inputs, recording.ticks, {}, &Input::tick),
                     inputs.end());
    } else if (inputs.empty()) {
        recording.ticks = 0;
    } else {
        recording.ticks = inputs.back().tick;
        inputs.pop_back();
    }
    return recording;
}

void ReplayPlayer::waitWith(const QString& preface) {
    playing_ = false;
    preface_ = preface;
}

QString ReplayPlayer::preface() const {
    return playback_->position() == 0 ? preface_ : QString();
}

void ReplayPlayer::setRemarks(QList<Remark> remarks) {
    remarks_ = std::move(remarks);
    Q_EMIT woken();
}

const Remark* ReplayPlayer::currentRemark() const {
    const auto found = std::ranges::find(remarks_, playback_->position(), &Remark::position);
    return playing_ || isSeeking() || found == remarks_.end() ? nullptr : &*found;
}

void ReplayPlayer::showNextRemark() {
    if (remarks_.isEmpty())
        return;
    const auto next = std::ranges::upper_bound(remarks_, destination(), {}, &Remark::position);
    playing_ = false;
    seek((next == remarks_.end() ? remarks_.first() : *next).position);
}

Recording ReplayPlayer::recordingSoFar() const {
    return playback_->session().isOver() ? oneStepBack() : playback_->session().recording();
}

void ReplayPlayer::showSession(Session& session) {
    stage_ = makeStage_(session);
    connect(stage_.get(), &Stage::woken, this, &Show::woken);
    sinceTick_ = session.tickLength();
    Q_EMIT stageReplaced();
    Q_EMIT woken();
}

} // namespace serpentine
