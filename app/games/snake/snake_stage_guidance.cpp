// The part of SnakeStage that tells the player what to do.

#include "app/games/snake/arena_item.h"
#include "app/games/snake/snake_stage.h"
#include "app/games/snake/snake_topics.h"

namespace serpentine {

QString SnakeStage::introduction() const {
    return tr("Eat the fruit to grow. Do not hit a wall or your own body.");
}

QStringList SnakeStage::visibleTopics() const {
    using namespace snake_topics;
    const snake::Arena& arena = session_.arena();
    const auto lies = [this](snake::Item item) {
        return std::ranges::count(session_.world().items(), item, &snake::PlacedItem::item) > 0;
    };
    QStringList topics;
    for (const auto& [topic, shows] : {std::pair(portals, !arena.portals.empty()),
                                       {golden, lies(snake::Item::Golden)},
                                       {shrink, lies(snake::Item::Shrink)},
                                       {slowDown, lies(snake::Item::SlowDown)},
                                       {doors, hasDoors_},
                                       {patrols, !arena.patrols.empty()},
                                       {aims, arena.aim != snake::Aim::Fruit},
                                       {versus, session_.isMatch()}})
        if (shows)
            topics << topic;
    for (const snake::Variant variant : arena.variants.list())
        topics << of(variant);
    return topics;
}

/// Snakes are pointed out until they are a few steps under way, in a round or after coming back.
void SnakeStage::showMarkers() {
    constexpr int markedSteps = 4;
    const snake::World& world = ahead_.world();
    const bool isFoggy = session_.arena().variants.has(snake::Variant::Fog);
    const bool isAlone = isInteractive() && ownSeats().size() == 1;
    QList<SnakeMarkers::Marker> markers;
    for (int player = 0; world.snakes().size() > 1 && player < std::ssize(session_.players());
         ++player) {
        const snake::Snake& snake = world.snakes()[player];
        const bool isBack = snake.comesBack && snake.length() == 1;
        const bool isWanted = isPersons(player) ? world.ticks() < markedSteps || isBack
                                                : world.ticks() == 0 && !isFoggy;
        if (isWanted && snake.alive && !session_.playsItself())
            markers.append({player,
                            isAlone && isPersons(player) ? Cast::you() : cast_.nameOf(player),
                            cast_.lookOf(player), isPersons(player)});
    }
    arena_->mark(markers);
}

void SnakeStage::showPrompts() {
    showMarkers();
    QStringList names;
    for (const int seat : ownSeats())
        names << cast_.nameOf(seat);
    const bool between =
        session_.phase() == snake::SnakeSession::Phase::RoundOver && !session_.isOver();
    setBanner(between ? report_.roundSummary() : QString());
    setCaption(controls_.prompt(names), captionPlace());
}

} // namespace serpentine
