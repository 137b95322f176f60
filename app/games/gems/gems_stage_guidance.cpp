// The part of GemsStage that helps the player: lessons, nudges and hints.

#include "app/games/gems/gem_nudge.h"
#include "app/games/gems/gems_stage.h"
#include "app/games/gems/gems_topics.h"
#include "resources/files/words/prose.h"

#include <QtMath>

namespace serpentine {
namespace {

// The gems of a hint tug towards each other a few times, and then rest.
constexpr qreal tugSeconds = 0.6;
constexpr int tugs = 5;
constexpr qreal tugReach = 0.22;

} // namespace

QString GemsStage::introduction() const {
    const PadLabels& pad = context().settings.padLabels();
    return Prose::paragraph(
        {tr("Swap two neighbours to get three of a colour in a line."),
         pad.isEmpty() ? tr("Drag a gem, or press Space and then an arrow.")
                       : tr("Press %1 on a gem, and then a direction.").arg(pad[PadButton::A])});
}

void GemsStage::showFirstMove() {
    if (!coach_ && takesInput())
        nudge();
}

QStringList GemsStage::visibleTopics() const {
    QStringList topics;
    if (duel_)
        topics << duelTopic;
    else if (!tray_.offers(true, 0).isEmpty())
        topics << boostersTopic;
    for (const gems::Piece piece : report_.shownStats().pieces()) {
        if (piece.kind != gems::Kind::Gem)
            topics << topicOf(piece.kind);
        if (piece.chained)
            topics << chainsTopic;
        if (piece.ice > 0)
            topics << iceTopic;
    }
    return topics;
}

bool GemsStage::awaitsNudge() const {
    // A puzzle never gets a nudge, which would spoil it.
    return takesInput() && !coach_ && !hint_ && !tray_.inHand() &&
           context().settings.valueOf(hintDelayChoice()) != u"0";
}

void GemsStage::awaitNudge(qreal seconds) {
    idleSeconds_ = animator_.isBusy() ? 0 : idleSeconds_ + seconds;
    if (animator_.isBusy() || !awaitsNudge())
        return nudgeAlarm_.stop();
    // In a duel, a player who waits is thinking.
    constexpr int leastInADuel = 15;
    const int delay = context().settings.valueOf(hintDelayChoice()).toInt();
    const qreal left = std::max(delay, duel_ ? leastInADuel : 0) - idleSeconds_;
    left > 0 ? nudgeAlarm_.start(qCeil(1000 * left)) : nudge();
}

// A nudge is not the best move, so it is not recorded and does not count as a hint.
void GemsStage::nudge() {
    if (const auto move = nudgeFor(session_.game())) {
        setHint(move);
        hintIsNudge_ = true;
    }
}

bool GemsStage::isBeckoning() const {
    return hint_ && hintSeconds_ < tugs * tugSeconds && !isReducedMotion();
}

void GemsStage::beckon(qreal seconds) {
    const bool isStill = !animator_.isBusy();
    hintSeconds_ += isStill ? seconds : 0;
    animator_.lean(isStill && isBeckoning() ? hint_ : std::nullopt,
                   tugReach * std::pow(qSin(M_PI * hintSeconds_ / tugSeconds), 4));
}

// The editor automatically solves a board that does not refill, so opening one counts as a hint.
bool GemsStage::editingHelps() const {
    return takesInput() && !session_.design().refill;
}

void GemsStage::noteEditing() {
    act(gems::actions::hint);
}

// It names no move, and undoing is free in a puzzle, so it does not count as help.
void GemsStage::watchPuzzle() {
    if (coach_ && session_.game().movesMade() > 0 && !session_.isOver() &&
        context().settings.valueOf(lostPuzzleChoice()) == u"tell")
        coach_->watch();
}

void GemsStage::giveHint() {
    if ((hint_ && !hintIsNudge_) || (coach_ && coach_->isThinking()))
        return;
    if (coach_ && coach_->advice()) {
        for (int back = coach_->advice()->movesBack; back > 0; --back)
            act(gems::actions::undo);
    } else if (act(gems::actions::hint)) {
        coach_ ? coach_->ask() : setHint(gems::bestMove(session_.game()));
    }
}

void GemsStage::showAdvice() {
    Q_EMIT woken();
    if (coach_->advice() && coach_->advice()->move)
        setHint(coach_->advice()->move);
    else if (coach_->advice() || coach_->isLost() || coach_->isImpossible())
        Q_EMIT announced(status().note);
}

void GemsStage::setHint(std::optional<gems::Move> move) {
    hint_ = move;
    hintIsNudge_ = false;
    hintSeconds_ = 0;
    Q_EMIT woken();
    placeMarkers();
    //: Each is a square and its piece, such as "b3, blue gem".
    if (move)
        Q_EMIT announced(
            tr("Swap %1 with %2.").arg(describeCell(move->from), describeCell(move->to)));
}

} // namespace serpentine
