#include "app/snake/snake_stage.h"

#include "app/snake/arena_item.h"
#include "app/snake/snake_par.h"

#include <QLocale>
#include <QPainter>

namespace serpentine {
namespace {

using Phase = snake::SnakeSession::Phase;

constexpr qreal breakSeconds = 1.2;
constexpr qreal startSeconds = 2.1;
constexpr int fastestPace = 1024;
constexpr int fastForwardPace = 4;
/// Of the scene's height, kept free under the arena.
constexpr qreal captionShare = 0.07;
/// Above this pace, sparks and sounds would be a blur of their own.
constexpr int fastestPaceWithEffects = 4;

} // namespace

SnakeStage::SnakeStage(snake::SnakeSession& session, const StageContext& context)
    : Stage(session, context), session_(session),
      arena_(new ArenaItem(session, dynamic_cast<const snake::SnakeSession*>(context.rival))),
      report_(session, context.names), exitWasOpen_(session.world().isExitOpen()),
      hasDoors_(std::ranges::any_of(session.arena().tiles, snake::isDoor)) {
    addItem(arena_);
    connection_ = session.ticked.connect([this](const std::vector<snake::Event>& events) {
        if (pace_ <= fastestPaceWithEffects)
            showEvents(events);
        if (isVersus() && !session_.isLeftToBots())
            pace_ = 1;
    });
    if (!context.interactive)
        return;
    // The prompt names keys, and the layout may change.
    connect(&context.settings, &Settings::changed, this, &Stage::woken);
    pilots_.emplace(session);
    if (traitsOf(session.mode()).daily)
        parJob_.start(
            [rules = session.rules(), arena = session.arena(), seed = session.setup().seed](
                const auto& cancelled) { return snakeParOf(rules, arena, seed, cancelled); },
            [this](int par) {
                report_.setPar(par);
                Q_EMIT woken();
            });
}

qreal SnakeStage::aspect() const {
    return (1 - captionShare) * session_.arena().tiles.width() / session_.arena().tiles.height();
}

Status SnakeStage::status() const {
    Status status = report_.status();
    if (isWatch() && context().interactive)
        status.readouts << Readout{
            .label = tr("Speed"), .value = QLocale().toString(pace_) + "×", .minor = true};
    return status;
}

QList<Offer> SnakeStage::offers() const {
    using enum Intent::Type;
    if (!context().interactive)
        return {};
    if (isWatch())
        return {{Faster, tr("Faster"), pace_ < fastestPace}, {Slower, tr("Slower"), pace_ > 1}};
    if (isVersus() && session_.contest() == snake::Contest::LastAlive)
        return {{Faster, tr("Fast-Forward"), session_.isLeftToBots() && pace_ == 1},
                {Skip, tr("Skip"), session_.isLeftToBots()}};
    if (session_.arena().variants.has(snake::Variant::Peaceful))
        return {{Finish, tr("Finish"), session_.mayBeEnded()}};
    return {};
}

AnyBoard SnakeStage::position() const {
    snake::Arena arena = session_.arena();
    const snake::World& world = session_.world();
    if (world.survivors() > 0)
        arena.starts.clear();
    for (const snake::Snake& snake : world.snakes())
        if (snake.alive && !snake.isReflection)
            arena.starts.push_back({snake.head(), snake.heading});
    const auto fruit =
        std::ranges::find(world.items(), snake::Item::Fruit, &snake::PlacedItem::item);
    if (world.survivors() > 0)
        arena.firstFruit = fruit == world.items().end() ? std::nullopt : std::optional(fruit->cell);
    return arena;
}

bool SnakeStage::isBusy() const {
    return session_.phase() == Phase::RoundOver && secondsSinceRound_ < breakSeconds;
}

int SnakeStage::steeringPlayers() const {
    return isWatch() ? 0 : std::max(session_.lineup().people, Stage::steeringPlayers());
}

void SnakeStage::beforeTick() {
    pilots_->steer(session_);
}

void SnakeStage::afterPause() {
    if (secondsToStart_)
        secondsToStart_ = startSeconds;
}

void SnakeStage::obey(const Intent& intent) {
    using enum Intent::Type;
    if (isWatch() && intent.type == Faster)
        pace_ = std::min(pace_ * 2, fastestPace);
    else if (isWatch() && intent.type == Slower)
        pace_ = std::max(pace_ / 2, 1);
    else if (session_.isLeftToBots())
        hurry(intent);
    else if (intent.type == Finish && session_.mayBeEnded())
        finishBy(snake::endAction, intent);
    else if (!isWatch() && !intent.repeated && (intent.type == Move || intent.type == Confirm))
        steerOrStart(intent);
}

void SnakeStage::hurry(const Intent& intent) {
    using enum Intent::Type;
    if (intent.type == Faster)
        pace_ = std::max(pace_, fastForwardPace);
    else if (intent.type == Skip || (intent.type == Confirm && !intent.repeated))
        pace_ = fastestPace;
}

void SnakeStage::steerOrStart(const Intent& intent) {
    const int people = session_.lineup().people;
    // Alone, a player has every set of controls.
    const int player = people == 1 ? 0 : intent.player;
    if (player >= people)
        return;
    const bool steers = intent.type == Intent::Type::Move;
    if (session_.phase() != Phase::Ready || !isVersus()) {
        act(steers ? snake::turnAction(player, intent.direction) : std::string(snake::goAction));
        return;
    }
    // Given to the session now, a turn would start the round for everyone.
    if (steers)
        firstTurns_[player] = intent.direction;
    secondsToStart_ = secondsToStart_.value_or(startSeconds);
    Q_EMIT woken();
}

void SnakeStage::layOut() {
    arena_->layOut({0, 0, width(), std::floor((1 - captionShare) * height())}, surroundings());
    report_.setTheme(theme());
    showPrompts();
}

/// The arena paints its own.
void SnakeStage::drawBackground(QPainter* painter, const QRectF& exposed) {
    QRectF below = exposed;
    below.setTop(std::max(exposed.top(), arena_->boundingRect().bottom()));
    if (below.isValid())
        surroundings().paintBehind(*painter, below);
}

QRectF SnakeStage::captionPlace() const {
    return {0,
            std::min(arena_->bounds().bottom() + 1.5 * surroundings().frameWidth(),
                     (1 - captionShare) * height()),
            width(), captionShare * height()};
}

void SnakeStage::step(qreal seconds, qreal tickShare) {
    runBreaks(seconds);
    showPrompts();
    arena_->setCalm(isCalm());
    arena_->glide(seconds, tickShare);
}

bool SnakeStage::isMoving() const {
    return context().interactive && (session_.clockRuns() || secondsToStart_);
}

void SnakeStage::runBreaks(qreal seconds) {
    secondsSinceRound_ = session_.phase() == Phase::RoundOver ? secondsSinceRound_ + seconds : 0;
    if (secondsSinceRound_ >= breakSeconds && !session_.isOver() && act(snake::nextAction) &&
        isVersus())
        secondsToStart_ = startSeconds;
    if (secondsToStart_) {
        *secondsToStart_ -= seconds;
        setCountdown(qMax(0, qCeil(3 * *secondsToStart_ / startSeconds)));
    }
    if (session_.phase() == Phase::Ready && (isWatch() || secondsToStart_.value_or(1) <= 0)) {
        secondsToStart_.reset();
        act(snake::goAction);
        for (const auto& [player, direction] : std::exchange(firstTurns_, {}))
            act(snake::turnAction(player, direction));
    }
}

} // namespace serpentine
