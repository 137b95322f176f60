#include "app/gems/gems_stage.h"

#include "app/gems/gems_words.h"
#include "app/play/effects.h"
#include "resources/theme/drawing.h"

#include <QGraphicsSceneMouseEvent>

namespace serpentine {
namespace {

using gems::Kind;

/// The last position stays on show for a moment before the result covers it.
constexpr qreal lingerSeconds = 0.8;

} // namespace

GemsStage::GemsStage(gems::GemsSession& session, const StageContext& context)
    : Stage(session, context), session_(session), animator_(*this),
      input_(session.board().size(),
             [this](Cell shown) {
                 const std::optional<Cell> cell = animator_.destinationOf(shown);
                 const gems::Piece piece = cell ? session_.board().at(*cell) : gems::Piece{};
                 return piece.kind == Kind::Hole || piece.isFixed() ? std::nullopt : cell;
             }),
      markers_(*this),
      coach_(session.isPuzzle() && context.interactive ? std::make_unique<PuzzleCoach>(session)
                                                       : nullptr),
      report_(session, coach_.get()), ending_(session, coach_.get(), report_.par()),
      geometry_{session.board().size()}, shownLevel_(session.game().level()) {
    connect(&animator_, &GemAnimator::stepShown, this, &GemsStage::showStep);
    connect(&animator_, &GemAnimator::reshuffleShown, this, [this] {
        effects().floatText(geometry_.bounds().center(), tr("No moves: shuffling"), Qt::white);
        play(Effect::Shuffle);
    });
    if (coach_)
        connect(coach_.get(), &PuzzleCoach::answered, this, &GemsStage::showAdvice);
    connections_[0] = session.played.connect([this](const gems::Turn& turn) {
        positionChanged();
        animator_.queueTurn(turn);
        play(Effect::Swap);
        Q_EMIT announced(report_.describe(turn));
    });
    connections_[1] = session.jumped.connect([this] {
        positionChanged();
        animator_.jumpTo(session_.board().pieces());
    });

    connections_[2] = session.rang.connect([this](const gems::Turn& turn) {
        if (!turn.steps.empty())
            animator_.queueTurn(turn);
    });

    const bool fresh = session.inputs().empty();
    const auto& opening = session.opening();
    animator_.setCalm(context.settings.reducedMotion());
    animator_.jumpTo(fresh && opening ? opening->before : session.board().pieces());
    if (fresh && context.interactive)
        animator_.queueRain();
    if (fresh && opening)
        animator_.queueTurn(*opening);
}

Choice GemsStage::hintDelayChoice() {
    return {"gems/hintDelay",
            tr("Point out a move"),
            {{"0", tr("Never")},
             {"5", tr("After %n second(s)", nullptr, 5)},
             {"15", tr("After %n second(s)", nullptr, 15)}},
            "0"};
}

qreal GemsStage::aspect() const {
    return static_cast<qreal>(geometry_.size.width) / geometry_.size.height;
}

Status GemsStage::status() const {
    return report_.status(session_.score() - animator_.pendingPoints());
}

QList<Offer> GemsStage::offers() const {
    using enum Intent::Type;
    if (!context().interactive)
        return {};
    const bool lost = coach_ && coach_->advice() && coach_->advice()->movesBack > 0;
    QList<Offer> offers{{Hint, lost ? tr("Go Back") : tr("Hint"), takesInput()}};
    if (session_.allowsUndo())
        offers << Offer{Undo, tr("Undo"), session_.canUndo()}
               << Offer{Redo, tr("Redo"), session_.canRedo()};
    if (session_.isEndless())
        offers << Offer{Finish, tr("Finish"), mayFinish()};
    return offers;
}

Conclusion GemsStage::conclusion() const {
    return ending_.conclusion();
}

AnyBoard GemsStage::position() const {
    gems::Design design = session_.design();
    design.cells = session_.board().pieces();
    design.combos = design.combos || session_.rules() != rulesFor(design);
    return design;
}

bool GemsStage::isBusy() const {
    // The stars of a solved puzzle depend on its shortest solution.
    const bool ending = secondsSinceEnd_ < lingerSeconds || (coach_ && coach_->isMeasuring());
    return animator_.isBusy() || (session_.isOver() && ending);
}

void GemsStage::pointOut(const std::string& action) {
    setHint(gems::parseMove(action));
}

QString GemsStage::describeCell(Cell cell) const {
    const QString text = QString::fromStdString(cellName(cell)) + ", " +
                         GemsWords::describe(session_.board().at(cell));
    return input_.selection() == cell ? tr("%1, selected").arg(text) : text;
}

void GemsStage::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->drawPixmap(exposed, floor_,
                        {exposed.topLeft() * pixelRatio(), exposed.size() * pixelRatio()});
}

void GemsStage::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    if (!takesInput() || event->button() != Qt::LeftButton)
        return;
    event->accept();
    handleInput(input_.press(geometry_.cellAt(event->scenePos())));
}

void GemsStage::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (!takesInput() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const QPointF travel = event->scenePos() - event->buttonDownScenePos(Qt::LeftButton);
    handleInput(input_.drag(travel / geometry_.cellSize));
}

void GemsStage::mouseReleaseEvent(QGraphicsSceneMouseEvent* /*event*/) {
    input_.release();
}

void GemsStage::obey(const Intent& intent) {
    using enum Intent::Type;
    // A key that is held moves the cursor on, but picks up and swaps only once.
    const bool once = intent.type == Confirm || intent.carrying || input_.selection();
    if (!takesInput() || (intent.repeated && once))
        return;
    std::optional<gems::Move> move;
    switch (intent.type) {
    case Move: move = input_.steer(intent.direction, intent.carrying); break;
    case Confirm: input_.toggleSelection(); break;
    case Back: input_.clearSelection(); break;
    case Hint: return giveHint();
    case Undo: act(gems::actions::undo); return;
    case Redo: act(gems::actions::redo); return;
    case Finish: return finish(intent);
    case Faster:
    case Slower:
    case Skip: return;
    }
    handleInput(move);
    Q_EMIT cursorMoved();
}

void GemsStage::layOut() {
    const qreal rim = 2 + std::min(width(), height()) / 55;
    geometry_ = BoardGeometry::fitted(geometry_.size, sceneRect().adjusted(rim, rim, -rim, -rim),
                                      pixelRatio());
    const auto paintFloor = [this](QPainter& painter, QRectF) {
        paintGemsFloor(painter, session_.design().cells, geometry_, theme());
    };
    floor_ = rasterised(sceneRect().size(), pixelRatio(), paintFloor, theme().window);
    animator_.layOut(geometry_, theme());
    markers_.layOut(geometry_, theme());
    if (session_.game().quarry())
        markers_.showLine(geometry_.size.height - gems::Quarry::earthRows + 1, theme());
    report_.setTheme(theme());
    placeMarkers();
    update();
}

void GemsStage::step(qreal seconds, qreal /*tickShare*/) {
    animator_.setCalm(context().settings.reducedMotion());
    animator_.advance(seconds * context().settings.animationSpeed());
    idleSeconds_ = animator_.isBusy() ? 0 : idleSeconds_ + seconds;
    if (awaitsNudge() && idleSeconds_ >= context().settings.valueOf(hintDelayChoice()).toInt())
        nudge();
    if (session_.isOver() && !animator_.isBusy() &&
        std::exchange(secondsSinceEnd_, secondsSinceEnd_ + seconds) == 0)
        effects().headline(geometry_.bounds().center(), conclusion().headline, Qt::white);
    showMilestones();
    placeMarkers();
}

bool GemsStage::isMoving() const {
    return awaitsNudge() || (takesInput() && session_.clockRuns() && session_.timeLeft());
}

bool GemsStage::awaitsNudge() const {
    // Never in a puzzle, which a nudge would spoil.
    return takesInput() && !coach_ && !hint_ &&
           context().settings.valueOf(hintDelayChoice()) != u"0";
}

void GemsStage::handleInput(std::optional<gems::Move> move) {
    if (move && !act(gems::moveName(*move)) && !session_.isOver()) {
        animator_.queueRefusal(*move);
        play(Effect::Refuse);
        Q_EMIT announced(tr("That swap makes no line."));
    }
    if (const auto cell = input_.selection(); cell && cell != shownSelection_)
        play(Effect::Select);
    shownSelection_ = input_.selection();
    placeMarkers();
}

void GemsStage::finish(const Intent& intent) {
    if (mayFinish())
        finishBy(gems::actions::end, intent);
}

void GemsStage::positionChanged() {
    input_.clearSelection();
    hint_.reset();
    idleSeconds_ = 0;
    if (coach_)
        coach_->forget();
}

// Any move, not the best one, so the game does not hear of it and stays unassisted.
void GemsStage::nudge() {
    if (const auto moves = session_.board().moves(); !moves.empty()) {
        setHint(moves[static_cast<std::size_t>(session_.game().movesMade()) % moves.size()]);
        hintIsNudge_ = true;
    }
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

void GemsStage::placeMarkers() {
    std::optional<QPointF> selected;
    if (const auto cell = input_.selection()) {
        const QGraphicsItem* piece = animator_.itemBoundFor(*cell);
        selected = piece ? piece->pos() : geometry_.rectOf(*cell).topLeft();
    }
    markers_.showSelection(takesInput() ? selected : std::nullopt);
    markers_.showCursor(takesInput() && input_.showsCursor() ? std::optional(input_.cursor())
                                                             : std::nullopt);
    markers_.showHint(animator_.pendingPoints() > 0 ? std::nullopt : hint_);
}

} // namespace serpentine
