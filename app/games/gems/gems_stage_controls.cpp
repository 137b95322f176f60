// The part of GemsStage that turns clicks, drags and intents into actions.

#include "app/games/gems/gems_stage.h"

#include <QGraphicsSceneMouseEvent>

namespace serpentine {

QList<Offer> GemsStage::offers() const {
    using enum Intent::Type;
    const bool lost = coach_ && coach_->advice() && coach_->advice()->movesBack > 0;
    QList<Offer> offers = tray_.offers(
        takesInput(), ownSeats().size() == 1 || !duel_ ? ownSeats().value(0) : shownDuel().mover());
    if (!duel_)
        offers << Offer{Hint, lost ? tr("Go Back") : tr("Hint"), takesInput(), true};
    if (session_.allowsUndo())
        offers << Offer{Undo, tr("Undo"), session_.canUndo(), !session_.isPuzzle()}
               << Offer{Redo, tr("Redo"), session_.canRedo()};
    //: A button that ends the game now.
    if (session_.isEndless())
        offers << Offer{Finish, tr("Finish"), mayFinish()};
    for (Offer& offer : offers)
        offer.tuckedAway = session_.mode() == gems::Mode::Zen && offer.intent != Undo;
    return offers;
}

void GemsStage::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    if (!takesInput() || event->button() != Qt::LeftButton)
        return;
    event->accept();
    Q_EMIT touched();
    if (isAiming())
        return aimAt(geometry_.cellAt(event->scenePos()));
    handleInput(input_.press(geometry_.cellAt(event->scenePos())));
}

void GemsStage::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (isAiming()) {
        input_.hover(geometry_.cellAt(event->scenePos()));
        return placeMarkers();
    }
    if (!takesInput() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const QPointF travel = event->scenePos() - event->buttonDownScenePos(Qt::LeftButton);
    handleInput(input_.drag(travel / geometry_.cellSize));
}

void GemsStage::mouseReleaseEvent(QGraphicsSceneMouseEvent* /*event*/) {
    input_.release();
}

void GemsStage::handleIntent(const Intent& intent) {
    using enum Intent::Type;
    // A key that is held moves the cursor on, but picks up and swaps only once.
    const bool once = intent.type == Confirm || intent.carrying || input_.selection();
    if (intent.type == Boost)
        return takeUpBooster(intent);
    if (!takesInput() || (intent.repeated && once))
        return;
    const std::optional<Cell> held = input_.selection();
    std::optional<gems::Move> move;
    switch (intent.type) {
    case Move: move = input_.steer(intent.direction, intent.carrying && !isAiming()); break;
    case Confirm: isAiming() ? aimAt(input_.cursor()) : input_.toggleSelection(); break;
    case Back: held ? input_.clearSelection() : tray_.takeUp(std::nullopt); break;
    case Hint: return giveHint();
    case Undo: act(gems::actions::undo); return;
    case Redo: act(gems::actions::redo); return;
    case Finish: return mayFinish() ? finish(intent) : void();
    case Boost:
    case Faster:
    case Slower:
    case Skip: return;
    }
    handleInput(move);
    Q_EMIT cursorMoved();
    // A screen reader does not repeat a cell that already has the focus, so announce it.
    if (intent.type != Move && input_.selection() != held)
        Q_EMIT announced(describeCell(input_.cursor()));
}

void GemsStage::handleInput(std::optional<gems::Move> move) {
    light_.rouse();
    Q_EMIT woken();
    if (move && tray_.inHand()) {
        boost({*tray_.inHand(), move->from, move->to});
    } else if (move && !act(gems::moveName(*move), session_.mover()) && !session_.isOver()) {
        animator_.queueRefusal(*move);
        play(SoundEffect::Refuse);
        Q_EMIT announced(tr("That swap makes no line."));
    }
    if (const auto cell = input_.selection(); cell && cell != shownSelection_)
        play(SoundEffect::Select);
    shownSelection_ = input_.selection();
    placeMarkers();
}

} // namespace serpentine
