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

void SnakeStage::showPrompts() {
    const bool ready = session_.phase() == snake::SnakeSession::Phase::Ready;
    const snake::World& world = session_.world();
    QStringList names;
    QStringList tags;
    for (int person = 0; world.snakes().size() > 1 && person < session_.lineup().people; ++person) {
        const snake::Snake& snake = world.snakes()[person];
        const bool isBack = snake.comesBack && snake.alive && snake.length() == 1;
        names << report_.nameOf(person);
        tags << (ready || isBack ? names.last() : QString());
    }
    arena_->setTags(tags);
    const bool between =
        session_.phase() == snake::SnakeSession::Phase::RoundOver && !session_.isOver();
    setBanner(between ? report_.roundSummary() : QString());
    setCaption(controls_.prompt(names), captionPlace());
}

} // namespace serpentine
