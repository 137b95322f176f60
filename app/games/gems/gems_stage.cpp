#include "app/games/gems/gems_stage.h"

#include "app/game/progress/looks.h"
#include "app/games/gems/boosters/booster_words.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/particle_layer.h"
#include "resources/files/words/gems_words.h"
#include "resources/files/words/prose.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

using gems::Kind;

/// The last position stays on show for a moment before the result covers it.
constexpr qreal lingerSeconds = 0.6;

} // namespace

GemsStage::GemsStage(gems::GemsSession& session, const gems::GemsSession* ghost,
                     const StageContext& context)
    : Stage(session, context), session_(session), animator_(*this),
      input_(session.board().size(),
             [this](Cell shown) {
                 const std::optional<Cell> cell = animator_.destinationOf(shown);
                 const gems::Piece piece = cell ? session_.board().at(*cell) : gems::Piece{};
                 return piece.kind == Kind::Hole || piece.isFixed() ? std::nullopt : cell;
             }),
      markers_(*this),
      coach_(session.isPuzzle() && isInteractive() ? std::make_unique<PuzzleCoach>(session)
                                                   : nullptr),
      report_(session, coach_.get()), ending_(session, coach_.get(), report_.par()),
      tray_(session, context), lastMover_(session.mover()), hasGhost_(ghost != nullptr),
      geometry_{session.board().size()}, shownScore_(session.score()),
      shownLevel_(session.game().level()) {
    nudgeAlarm_.setSingleShot(true);
    connect(&nudgeAlarm_, &QTimer::timeout, this, [this] {
        if (awaitsNudge() && !isHidden())
            nudge();
    });
    connect(&animator_, &GemAnimator::windUpShown, this, &GemsStage::showWindUp);
    connect(&animator_, &GemAnimator::finaleShown, this,
            [this] { Q_EMIT praised(tr("Bonus time!"), 4); });
    connect(&animator_, &GemAnimator::stepShown, this, &GemsStage::showStep);
    connect(&animator_, &GemAnimator::turnShown, this, [this] { report_.shownStats().endTurn(); });
    connect(&animator_, &GemAnimator::reshuffleShown, this, [this] {
        if (!session_.inputs().empty() &&
            session_.inputs().back().action != traitsOf(gems::Booster::Mix).name)
            effects().floatText(geometry_.bounds().center(), tr("No moves! Mixing the gems."),
                                Qt::white);
        play(SoundEffect::Shuffle);
    });
    if (coach_)
        connect(coach_.get(), &PuzzleCoach::answered, this, &GemsStage::showAdvice);
    watchPuzzle();
    connections_[0] = session.played.connect([this](const gems::Turn& turn) {
        positionChanged();
        queueTurn(turn);
        turn.boost ? showBoost(turn) : play(SoundEffect::Swap);
        const int mover = std::exchange(lastMover_, session_.mover());
        Q_EMIT positionDescribed(duel_ ? duel_->describe(turn, mover) : report_.describe(turn));
    });
    connections_[1] = session.jumped.connect([this] {
        positionChanged();
        showPosition();
        Q_EMIT positionDescribed(
            tr("Move %L1. Score: %L2.").arg(session_.game().movesMade()).arg(session_.score()));
    });
    connections_[2] = session.timeRanOut.connect([this](gems::Turn turn) {
        if (duel_) {
            positionChanged();
            lastMover_ = session_.mover();
            hasTimedOut_ = true;
            play(SoundEffect::Refuse);
            Q_EMIT praised(tr("Time is up!"), 3);
        }
        // Queue the turn even if nothing moves in it, because it may begin a new round.
        turn.after = session_.board().pieces();
        queueTurn(turn);
    });

    const bool fresh = session.inputs().empty();
    const auto& opening = session.opening();
    animator_.setReducedMotion(isReducedMotion());
    animator_.jumpTo(fresh && opening ? opening->before : session.board().pieces());
    if (fresh && isInteractive())
        animator_.queueRain();
    if (fresh && opening)
        queueTurn(*opening);
    light_.greet();
    if (session.duelSetup())
        beginDuel();
    setAmbience(makeAmbience(session, report_.shownStats(), animator_, geometry_));
}

Choice GemsStage::hintDelayChoice() {
    return {"gems/hintDelay",
            //: A setting: how soon a move is shown to an idle player.
            tr("Point out a move"),
            {{"0", tr("Never")},
             {"5", tr("After %n second(s)", nullptr, 5)},
             {"15", tr("After %n second(s)", nullptr, 15)}},
            "5"};
}

Choice GemsStage::lostPuzzleChoice() {
    return {"gems/lostPuzzle",
            tr("Dead ends in puzzles"),
            //: This and the next one are the choices for "Dead ends in puzzles".
            {{"quiet", tr("Let me find out")}, {"tell", tr("Tell me")}},
            "quiet"};
}

qreal GemsStage::aspect() const {
    return static_cast<qreal>(geometry_.size.width) / geometry_.size.height;
}

Status GemsStage::status() const {
    Status status = duel_ ? duel_->status() : report_.status(shownScore_);
    // A puzzle has a score only to be compared with a ghost's.
    if (hasGhost_ && session_.isPuzzle())
        status.readouts << Readout{.label = tr("Your score"), .value = localNumber(shownScore_)};
    if (const auto booster = tray_.inHand()) {
        status.note = Prose::paragraph(
            {BoosterWords::prompt(*booster), tr("Or press its button again to put it back.")});
        status.isAdvice = true;
    }
    return status;
}

Conclusion GemsStage::conclusion() const {
    return duel_ ? duel_->conclusion() : ending_.conclusion();
}

AnyBoard GemsStage::position() const {
    gems::Design design = session_.design();
    design.cells = session_.board().pieces();
    // Combos could spoil a puzzle that was made without them.
    if (design.refill || session_.rules().combos)
        design.rulesVersion = gems::newestRules;
    return design;
}

bool GemsStage::isBusy() const {
    const bool ending = secondsSinceEnd_ < lingerSeconds || !ending_.isReady();
    return animator_.isBusy() || (session_.isOver() && ending);
}

int GemsStage::levelsClimbed() const {
    const bool hasLevels = traitsOf(session_.mode()).progression == gems::Progression::Levels;
    return hasLevels ? shownLevel_ - 1 : 0;
}

void GemsStage::pointOut(const std::string& action) {
    setHint(gems::parseMove(action));
}

QString GemsStage::describeCell(Cell cell) const {
    const QString text = Prose::list(
        {QString::fromStdString(cellName(cell)), GemsWords::describe(session_.board().at(cell))});
    //: %1 is a square and its piece, such as "b3, blue gem".
    return input_.selection() == cell ? tr("%1, selected").arg(text) : text;
}

void GemsStage::drawBackground(QPainter* painter, const QRectF& exposed) {
    if (surroundings().isFading)
        surroundings().paintBehind(*painter, exposed);
    painter->drawPixmap(exposed, floor_,
                        {exposed.topLeft() * pixelRatio(), exposed.size() * pixelRatio()});
    paintAmbience(*painter, exposed);
}

void GemsStage::bakeFloor() {
    const bool isClear = surroundings().isFading;
    const auto paintFloor = [&](QPainter& painter, const QRectF& whole) {
        if (!isClear)
            surroundings().paintBehind(painter, whole);
        paintGemsFloor(painter, session_.design().cells, geometry_, theme(), looks_.frame);
    };
    floor_ = rasterised(sceneRect().size(), pixelRatio(), paintFloor,
                        isClear ? Qt::transparent : theme().window);
}

void GemsStage::layOut() {
    looks_ = boardLooksOf(context().settings.roster().current());
    geometry_ = fittedInFrame(geometry_.size, sceneRect(), pixelRatio(), looks_.frame);
    bakeFloor();
    animator_.layOut(geometry_, theme(), looks_.gems);
    markers_.layOut(geometry_, theme());
    boosterIcons_.clear();
    if (session_.game().quarry())
        markers_.showLine(geometry_.size.height - gems::Quarry::earthRows + 1, theme());
    report_.setTheme(theme(), looks_.gems);
    if (duel_)
        duel_->setTheme(theme(), report_.iconOf({Kind::Gem, gems::Duel::chargingColour}));
    placeMarkers();
    update();
}

void GemsStage::step(qreal seconds, qreal /*tickShare*/) {
    // While a timer needs frames anyway, the light effect keeps running.
    if (countsTime())
        light_.rouse();
    if (isReducedMotion() || theme().isHighContrast())
        light_.putOut();
    light_.advance(seconds);
    animator_.setReducedMotion(isReducedMotion());
    animator_.shine(light_);
    beckon(seconds);
    animator_.advance(seconds, context().settings.animationSpeed());
    rollScore(seconds);
    awaitNudge(seconds);
    if (session_.isOver())
        ending_.prepare([this] { Q_EMIT woken(); });
    if (session_.isOver() && !animator_.isBusy() && ending_.isReady())
        secondsSinceEnd_ += seconds;
    showMilestones();
    bannerSeconds_ -= seconds;
    if (duel_)
        followDuel(seconds);
    if (bannerSeconds_ <= 0)
        setBanner({});
    placeMarkers();
}

void GemsStage::rollScore(qreal seconds) {
    constexpr qreal rollsASecond = 12;
    const qreal left =
        isReducedMotion() || !animator_.isBusy() ? 0 : std::exp(-rollsASecond * seconds);
    const std::int64_t goal = report_.shownStats().score();
    shownScore_ = goal - static_cast<std::int64_t>(left * static_cast<qreal>(goal - shownScore_));
}

void GemsStage::endFinale() {
    showPosition();
    secondsSinceEnd_ = lingerSeconds;
}

void GemsStage::callOut(const QString& words) {
    constexpr qreal callSeconds = 0.9;
    bannerSeconds_ = callSeconds;
    setBanner(words);
}

void GemsStage::showPosition() {
    animator_.jumpTo(session_.board().pieces());
    report_.shownStats().jumpTo(session_.game());
    shownScore_ = session_.score();
}

void GemsStage::queueTurn(const gems::Turn& turn) {
    report_.shownStats().expect(session_.game());
    animator_.queueTurn(turn);
}

bool GemsStage::isMoving() const {
    return countsTime() || light_.isOn() || isBeckoning() || bannerSeconds_ > 0 ||
           (pacer_ && pacer_->isBotsTurn());
}

std::optional<std::chrono::milliseconds> GemsStage::clock() const {
    return duel_ ? session_.turnTimeLeft() : session_.timeLeft();
}

bool GemsStage::countsTime() const {
    return takesInput() && session_.clockRuns() && clock();
}

void GemsStage::positionChanged() {
    input_.clearSelection();
    tray_.takeUp(std::nullopt);
    secondsSinceEnd_ = 0;
    hint_.reset();
    animator_.lean(std::nullopt, 0);
    idleSeconds_ = 0;
    if (coach_)
        coach_->forget();
    watchPuzzle();
}

void GemsStage::placeMarkers() {
    std::optional<QPointF> selected;
    if (const auto cell = input_.selection()) {
        const QGraphicsItem* piece = animator_.itemBoundFor(*cell);
        selected = piece && piece->isVisible() ? piece->pos() : geometry_.rectOf(*cell).topLeft();
    }
    markers_.showSelection(takesInput() ? selected : std::nullopt);
    placeAim();
    // A pad has no other way to point, so its cursor is there before the first press.
    const bool usesCursor = input_.showsCursor() || !context().settings.padLabels().isEmpty();
    const bool hasCursor = takesInput() && usesCursor && input_.selection() != input_.cursor();
    markers_.showCursor(hasCursor ? std::optional(input_.cursor()) : std::nullopt);
    // A new hint waits until its gems have arrived.
    markers_.showHint(animator_.isBusy() && hintSeconds_ == 0 ? std::nullopt : hint_);
}

} // namespace serpentine
