// The part of GemsStage that helps the player: lessons, nudges and hints.

#include "app/games/gems/gems_stage.h"
#include "app/games/gems/gems_topics.h"

namespace serpentine {

QString GemsStage::introduction() const {
    const PadLabels& pad = context().settings.padLabels();
    return tr("Swap two neighbours to line up three of a colour.") + ' ' +
           (pad.isEmpty() ? tr("Drag a gem, or press Space and then an arrow.")
                          : tr("Press %1 on a gem, and then a direction.").arg(pad[PadButton::A]));
}

void GemsStage::showFirstMove() {
    if (!coach_)
        nudge();
}

QStringList GemsStage::visibleTopics() const {
    QStringList topics;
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
    return takesInput() && !coach_ && !hint_ &&
           context().settings.valueOf(hintDelayChoice()) != u"0";
}

// A nudge shows any legal move, not the best, so it is not recorded and does not count as a hint.
void GemsStage::nudge() {
    if (const auto moves = session_.board().moves(); !moves.empty()) {
        setHint(moves[static_cast<std::size_t>(session_.game().movesMade()) % moves.size()]);
        hintIsNudge_ = true;
    }
}

// The editor automatically solves a board that does not refill, so opening one counts as a hint.
bool GemsStage::noteEditing() {
    return takesInput() && !session_.design().refill && act(gems::actions::hint);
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
    else if (coach_->advice())
        Q_EMIT announced(status().note);
}

void GemsStage::setHint(std::optional<gems::Move> move) {
    hint_ = move;
    hintIsNudge_ = false;
    placeMarkers();
    if (move)
        Q_EMIT announced(
            tr("Swap %1 with %2.").arg(describeCell(move->from), describeCell(move->to)));
}

} // namespace serpentine
