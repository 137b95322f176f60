#include "app/games/snake/arena_item.h"
#include "app/games/snake/snake_stage.h"
#include "resources/art/particle_layer.h"
#include "resources/art/snake/looks/fruit_art.h"
#include "resources/theme/drawing.h"

namespace serpentine {

void SnakeStage::showEvents(const std::vector<snake::Event>& events) {
    for (const snake::Event& event : events)
        showEvent(event);
    const bool open = session_.world().isExitOpen();
    if (std::exchange(exitWasOpen_, open) || !open)
        return;
    for (const Cell cell : session_.arena().tiles.cells())
        if (session_.arena().tiles[cell] == snake::Tile::Exit)
            effects().glow(arena_->centreOf(cell), theme().accent, 3 * arena_->cellSize());
    play(SoundEffect::LevelUp);
    Q_EMIT announced(tr("The exit is open."));
}

void SnakeStage::showDeath(const snake::Event& death) {
    const QPointF at = arena_->centreOf(death.cell);
    effects().sparks(at, skinOf(cast_.lookOf(death.snake)).body, 24);
    effects().wave(at, theme().danger, (isPersons(death.snake) ? 4 : 2) * arena_->cellSize());
    if (session_.isMatch())
        Q_EMIT announced(report_.match().storyOf(death));
    play(SoundEffect::Crash);
}

void SnakeStage::showEvent(const snake::Event& event) {
    using enum snake::Event::Type;
    const QPointF at = arena_->centreOf(event.cell);
    const QColor colour = skinOf(cast_.lookOf(event.snake)).body;
    switch (event.type) {
    case Ate: return showMeal(event);
    case Teleported:
    case Reversed:
    case CameBack:
        if (!isPersons(event.snake))
            return;
        effects().wave(at, colour, 1.5 * arena_->cellSize());
        return play(SoundEffect::Portal);
    case DoorsMoved: return play(SoundEffect::Shuffle);
    case StoneFell:
    case ItemExpired: return effects().sparks(at, theme().quiet, 5, 0.3);
    case StoneCrumbled: return effects().sparks(at, theme().quiet, 2, 0.15);
    case Died:
    case ItemAppeared:
    case Won: return;
    }
}

void SnakeStage::showMeal(const snake::Event& event) {
    const QPointF at = arena_->centreOf(event.cell);
    const snake::Rules::Meal& meal = session_.rules().mealOf(event.item);
    effects().sparks(at, meal.fruit > 0 ? glowOf(cast_.fruit().first()) : theme().gold, 6, 0.5);
    arena_->swallow(event.snake);
    if (meal.fruit > 0 && isPersons(event.snake) && !session_.isMatch())
        Q_EMIT collected(SnakeReport::fruitGoal,
                         squareIn({at - QPointF(0.5, 0.5), QSizeF(1, 1)}, arena_->cellSize()));
    if (event.item == snake::Item::Golden)
        effects().wave(at, theme().gold, 2.5 * arena_->cellSize());
    if (meal.points > 0 && !session_.isMatch() &&
        (session_.playsItself() || isPersons(event.snake)))
        effects().floatText(at - QPointF(0, 1.8 * arena_->cellSize()),
                            '+' + localNumber(meal.points), Qt::white, 0.7);
    if (isPersons(event.snake))
        play(meal.fruit > 0 ? SoundEffect::Eat : SoundEffect::Bonus);
    if (isPersons(event.snake))
        showMilestones(meal.points);
}

/// Cheers a medal or a split that a meal of so many points has just brought.
void SnakeStage::showMilestones(int points) {
    const Medals& medals = report_.medals();
    const qint64 score = session_.score();
    const bool isMedal = medals.rankOf(score) > medals.rankOf(score - points);
    const QString news = isMedal ? medals.praiseFor(score) : clock_.news();
    if (news.isEmpty())
        return;
    Q_EMIT announced(news);
    if (!isMedal && !clock_.isNewBest())
        return;
    Q_EMIT praised(news, isMedal ? medals.rankOf(score) : 2);
    play(SoundEffect::LevelUp);
}

bool SnakeStage::isPersons(int snake) const {
    return ownSeats().contains(session_.world().field().ownerOf(snake));
}

} // namespace serpentine
