#include "app/screens/replay/replay_player.h"

#include "app/game/loop/game_loop.h"
#include "app/game/replay/moment_picker.h"
#include "core/session/playback.h"

#include <algorithm>

namespace serpentine {
namespace {

/// A seek runs in slices this short, so that keys and clicks are handled in between.
constexpr std::chrono::milliseconds seekingSlice{50};
/// A step longer than this many ticks seeks instead of playing through the stage.
constexpr std::int64_t longestStep = 10'000;

} // namespace

ReplayPlayer::ReplayPlayer(Playback playback, StageMaker makeStage, const GameLoop& loop)
    : playback_(std::make_unique<Playback>(std::move(playback))), makeStage_(std::move(makeStage)),
      loop_(loop) {
    showSession(playback_->session());
}

ReplayPlayer::~ReplayPlayer() = default;

bool ReplayPlayer::advance(Microseconds elapsed, QDeadlineTimer deadline) {
    if (isSeeking()) {
        continueSeek();
        return true;
    }
    if (playing_)
        playback_->play(
            scaled(elapsed, speed_), [&deadline] { return deadline.hasExpired(); },
            [this] { return stage_->isBusy(); });
    else
        playback_->driver().glide(scaled(elapsed, speed_));
    const qreal tickShare = playback_->driver().tickShare();
    stage_->animate(inSeconds(elapsed), tickShare, speed_);
    playing_ = playing_ && !playback_->atEnd();
    return playing_ || tickShare < 1 || stage_->needsFrames();
}

void ReplayPlayer::setPlaying(bool playing) {
    if (playing && playback_->atEnd())
        seek(0);
    else if (playing)
        uncover();
    playing_ = playing;
    Q_EMIT woken();
}

void ReplayPlayer::seek(std::int64_t position) {
    // Destroy the stage first: it listens to a session that seeking may destroy.
    if (!isSeeking())
        stage_.reset();
    seek_ = {position < playback_->position() ? 0 : playback_->position(), position};
    continueSeek();
}

void ReplayPlayer::continueSeek() {
    const QDeadlineTimer deadline = loop_.deadlineIn(seekingSlice);
    if (playback_->seekUnless(seek_->to, [&deadline] { return deadline.hasExpired(); }))
        return endSeek();
    if (!stage_) {
        placeholder_ = playback_->sessionAtStart().clone();
        showSession(*placeholder_);
    }
    const qint64 percent = 100 * (playback_->position() - seek_->from) / (seek_->to - seek_->from);
    stage_->showOnly(tr("One moment… %1%").arg(percent));
}

void ReplayPlayer::endSeek() {
    seek_.reset();
    showSession(playback_->session());
    placeholder_.reset();
    if (const Remark* remark = currentRemark())
        stage_->pointOut(remark->betterAction);
}

void ReplayPlayer::uncover() {
    if (!isSeeking() && stage_->isHidden())
        showSession(playback_->session());
}

void ReplayPlayer::cancelSeek() {
    playing_ = false;
    endSeek();
}

std::int64_t ReplayPlayer::destination() const {
    return seek_ ? seek_->to : playback_->position();
}

void ReplayPlayer::stepForward() {
    playing_ = false;
    if (isSeeking())
        return;
    uncover();
    const Recording& whole = playback_->recording();
    const auto taken = std::ssize(playback_->session().inputs());
    const std::int64_t afterNextInput = taken < std::ssize(whole.inputs)
                                            ? whole.inputs[taken].tick + taken + 1
                                            : playback_->length();
    if (!stage_->session().traits().realTime &&
        afterNextInput - playback_->position() > longestStep)
        return seek(afterNextInput);
    for (bool last = false; !last && !playback_->atEnd(); playback_->advance())
        last = playback_->nextIsInput() != stage_->session().traits().realTime;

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
    if (stage_->session().traits().realTime) {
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

void ReplayPlayer::waitUnseenWith(const QString& words) {
    playing_ = false;
    stage_->showOnly(words);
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
    return !reviewing_ || playing_ || isSeeking() || found == remarks_.end() ? nullptr : &*found;
}

void ReplayPlayer::showNextRemark() {
    if (remarks_.isEmpty())
        return;
    // The very first move may be the one, so the search begins here unless this one is on show.
    const auto next = std::ranges::lower_bound(
        remarks_, destination() + (currentRemark() || isSeeking() ? 1 : 0), {}, &Remark::position);
    playing_ = false;
    reviewing_ = true;
    preface_.clear();
    seek((next == remarks_.end() ? remarks_.first() : *next).position);
    Q_EMIT marksChanged();
}

void ReplayPlayer::setOutline(QList<Moment> moments, Microseconds duration) {
    moments_ = std::move(moments);
    duration_ = duration;
    Q_EMIT marksChanged();
    Q_EMIT woken();
}

const Moment* ReplayPlayer::currentMoment() const {
    return stage_->isHidden() ? nullptr : momentAround(moments_, playback_->position());
}

void ReplayPlayer::show(const Moment& moment) {
    playing_ = true;
    preface_.clear();
    seek(moment.from);
}

void ReplayPlayer::showNextMoment() {
    if (moments_.isEmpty())
        return;
    // A replay that stands at its start has not yet shown a moment that begins there.
    const std::int64_t here = playing_ || destination() > 0 ? destination() : -1;
    const auto next = std::ranges::upper_bound(moments_, here, {}, &Moment::from);
    show(next == moments_.end() ? moments_.first() : *next);
}

void ReplayPlayer::showPreviousMoment() {
    if (moments_.isEmpty())
        return;
    // A moment that has happened is shown again, and one that is only beginning is passed over.
    const auto next = std::ranges::upper_bound(moments_, destination(), {}, &Moment::at);
    show(next == moments_.begin() ? moments_.last() : *std::prev(next));
}

Recording ReplayPlayer::recordingSoFar() const {
    return playback_->session().isOver() ? oneStepBack() : playback_->session().recording();
}

void ReplayPlayer::showSession(Session& session) {
    stage_ = makeStage_(session);
    connect(stage_.get(), &Stage::woken, this, &GameRunner::woken);
    playback_->driver().glide(session.tickLength());
    Q_EMIT stageReplaced();
    Q_EMIT woken();
}

} // namespace serpentine
