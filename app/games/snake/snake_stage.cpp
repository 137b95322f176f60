#include "app/games/snake/snake_stage.h"

#include "app/game/catalogue/game_plugin.h"
#include "app/games/snake/arena_item.h"
#include "core/session/driver.h"
#include "core/session/snake/daily_targets.h"
#include "core/snake/rules/first_fruit.h"

#include <QLocale>
#include <QPainter>

namespace serpentine {
namespace {

/// The fraction of the scene's height that is kept free for the caption under the arena.
constexpr qreal captionShare = 0.07;
/// In pixels: room for two lines.
constexpr qreal leastCaptionHeight = 36;
/// A lower arena gets room above and below it, for the caption and for a finger.
constexpr qreal widestAspect = 2;
/// Above this pace, particles and sounds are skipped, since they would only blur together.
constexpr int fastestPaceWithEffects = 4;

} // namespace

SnakeStage::SnakeStage(snake::SnakeSession& session, const snake::SnakeSession* ghost,
                       const StageContext& context)
    : Stage(session, context), session_(session), ahead_(aheadOf(session, context)),
      cast_(session, context.names, context.looks), arena_(new ArenaItem(ahead_, cast_, ghost)),
      clock_(session, context.settings, isInteractive()),
      exitWasOpen_(session.world().isExitOpen()),
      hasDoors_(std::ranges::any_of(session.arena().tiles, snake::isDoor)) {
    addItem(arena_);
    if (context.remote)
        arena_->forecastFrom(session, ownSeats());
    connections_[0] = session.ticked.connect([this](const std::vector<snake::Event>& events) {
        for (const snake::Event& event : events)
            if (event.type == snake::Event::Type::Died && pace() <= fastestPaceWithEffects)
                showDeath(event);
    });
    connections_[1] = ahead_.ticked.connect([this](const std::vector<snake::Event>& events) {
        if (pace() <= fastestPaceWithEffects)
            showEvents(events);
    });
    if (!isInteractive())
        return;
    // The prompt names keys, and the layout may change.
    connect(&context.settings, &Settings::changed, this, &Stage::woken);
    connect(&clock_, &SplitClock::changed, this, &Stage::woken);

    if (traitsOf(session.mode()).daily)
        parJob_.start([rules = session.rules(), seed = session.setup().seed](
                          const auto& cancelled) { return dailyPar(rules, seed, cancelled); },
                      [this](int par) {
                          report_.setPar(par);
                          Q_EMIT woken();
                      });
}

qreal SnakeStage::aspect() const {
    const qreal shape = 1.0 * session_.arena().tiles.width() / session_.arena().tiles.height();
    return std::min((1 - captionShare) * shape, widestAspect);
}

Status SnakeStage::status() const {
    Status status = report_.status();
    status.readouts << clock_.readouts();
    const bool teaches = session_.mode() == snake::Mode::Campaign && !session_.arena().note.empty();
    status.isAdvice = teaches || !session_.deaths().empty();
    if (session_.playsItself() && isInteractive())
        status.readouts << Readout{.label = tr("Speed"), .value = QLocale().toString(pace()) + "×"};
    return status;
}

AnyBoard SnakeStage::position() const {
    snake::Arena arena = session_.arena();
    const snake::World& world = session_.world();
    if (world.survivors() > 0)
        arena.starts.clear();
    for (const snake::Snake& snake : world.snakes())
        if (snake.alive && !snake.isReflection)
            arena.starts.push_back({snake.head(), snake.heading});
    if (world.survivors() > 0)
        snake::setFirstFruit(arena, world.items());
    return arena;
}

void SnakeStage::layOut() {
    arena_->layOut({0, 0, width(), std::floor(height() - captionHeight())}, surroundings());
    report_.setTheme(theme());
    showPrompts();
}

/// Paints only below the arena, which paints its own background.
void SnakeStage::drawBackground(QPainter* painter, const QRectF& exposed) {
    QRectF below = exposed;
    below.setTop(std::max(exposed.top(), arena_->boundingRect().bottom()));
    if (below.isValid())
        surroundings().paintBehind(*painter, below);
}

qreal SnakeStage::captionHeight() const {
    return std::max(captionShare * height(), leastCaptionHeight);
}

QRectF SnakeStage::captionPlace() const {
    return {0, arena_->bounds().bottom(), width(), captionHeight()};
}

void SnakeStage::step(qreal seconds, qreal tickShare) {
    followPointer(seconds);
    showPrompts();
    arena_->setReducedMotion(isReducedMotion());
    arena_->glide(seconds, tickShare);
}

int SnakeStage::pace() const {
    return context().driver ? context().driver->pace() : 1;
}

} // namespace serpentine
