#include "app/snake/snake_stage.h"

#include "app/play/effects.h"
#include "app/snake/arena_item.h"
#include "core/snake/bot_game.h"

#include <QLocale>

namespace serpentine {
namespace {

using Phase = snake::SnakeSession::Phase;
using Type = snake::Event::Type;

constexpr qreal breakSeconds = 1.2;
constexpr qreal startSeconds = 2.1;
constexpr int fastestPace = 1024;
/// Above this pace, sparks and sounds would be a blur of their own.
constexpr int fastestPaceWithEffects = 4;

} // namespace

SnakeStage::SnakeStage(snake::SnakeSession& session, const StageContext& context)
    : Stage(session, context), session_(session), arena_(new ArenaItem(session)), report_(session) {
    addItem(arena_);
    connection_ = session.ticked.connect([this](const std::vector<snake::Event>& events) {
        for (const snake::Event& event : events)
            if (pace_ <= fastestPaceWithEffects)
                showEvent(event);
    });
    if (!context.interactive)
        return;
    // The prompt names keys, and the layout may change.
    connect(&context.settings, &Settings::changed, this, &Stage::woken);
    pilots_.emplace(session);
    if (traitsOf(session.mode()).daily)
        parJob_.start(
            [rules = session.rules(), arena = session.arena(),
             seed = session.setup().seed](const auto& cancelled) {
                return snake::botGameUnder(
                           rules, arena, seed,
                           {.strength = snake::Strength::Easy, .cancelled = cancelled})
                    .score;
            },
            [this](int par) {
                report_.setPar(par);
                Q_EMIT woken();
            });
}

qreal SnakeStage::aspect() const {
    return static_cast<qreal>(session_.arena().tiles.width()) / session_.arena().tiles.height();
}

Status SnakeStage::status() const {
    Status status = report_.status();
    if (isWatch() && context().interactive)
        status.readouts << Readout{
            .label = tr("Speed"), .value = QLocale().toString(pace_) + "×", .minor = true};
    return status;
}

QList<Offer> SnakeStage::offers() const {
    if (!isWatch() || !context().interactive)
        return {};
    return {{Intent::Type::Faster, tr("Faster"), pace_ < fastestPace},
            {Intent::Type::Slower, tr("Slower"), pace_ > 1}};
}

AnyBoard SnakeStage::position() const {
    snake::Arena arena = session_.arena();
    const snake::World& world = session_.world();
    arena.tiles = world.tiles();
    if (world.survivors() > 0)
        arena.starts.clear();
    for (const snake::Snake& snake : world.snakes())
        if (snake.alive)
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
    else if (!isWatch() && !intent.repeated && (intent.type == Move || intent.type == Confirm))
        steerOrStart(intent);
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
    arena_->layOut(sceneRect(), pixelRatio(), theme());
    report_.setTheme(theme());
    showPrompts();
}

void SnakeStage::step(qreal seconds, qreal tickShare) {
    runBreaks(seconds);
    showPrompts();
    arena_->glide(seconds, context().settings.reducedMotion() ? 1 : tickShare);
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

void SnakeStage::showPrompts() {
    const bool ready = session_.phase() == Phase::Ready;
    QStringList tags;
    for (int person = 0; ready && isVersus() && person < session_.lineup().people; ++person)
        tags << report_.nameOf(person);
    arena_->setTags(tags);

    if (session_.phase() == Phase::RoundOver && !session_.isOver())
        setBanner(report_.roundSummary());
    else
        setBanner(ready && context().interactive && !isWatch() ? startPrompt() : QString());
}

QString SnakeStage::startPrompt() const {
    const KeyBindings keys = context().settings.keys();
    if (!isVersus())
        return tr("Steer to start") + '\n' +
               tr("%1 or %2").arg(keys.summary(0) + ' ', ' ' + keys.summary(1));
    QStringList lines;
    for (int person = 0; person < session_.lineup().people; ++person)
        lines << report_.nameOf(person) + ":  " + keys.summary(person);
    return (lines << tr("Press Space to start")).join('\n');
}

void SnakeStage::showEvent(const snake::Event& event) {
    const QPointF at = arena_->centreOf(event.cell);
    const bool byPerson = event.snake < session_.lineup().people;
    if (event.type == Type::Ate) {
        const bool fruit = event.item == snake::Item::Fruit;
        effects().sparks(at, fruit ? QColor(0xf0334d) : theme().gold, 6, 0.5);
        if (const int points = session_.rules().mealOf(event.item).points;
            points > 0 && !isVersus())
            effects().floatText(at - QPointF(0, arena_->cellSize()),
                                '+' + QLocale().toString(points), Qt::white, 0.7);
        if (byPerson)
            play(fruit ? Effect::Eat : Effect::Bonus);
    } else if (event.type == Type::Died) {
        effects().sparks(at, snakeColour(event.snake), 24);
        effects().glow(at, theme().danger, 2 * arena_->cellSize());
        play(Effect::Crash);
    } else if (event.type == Type::Teleported && byPerson) {
        effects().glow(at, snakeColour(event.snake), 1.5 * arena_->cellSize());
        play(Effect::Portal);
    } else if (event.type == Type::ItemExpired) {
        effects().sparks(at, theme().quiet, 5, 0.3);
    }
}

} // namespace serpentine
