// The part of SnakeStage that tells the player what to do.

#include "app/snake/arena_item.h"
#include "app/snake/snake_stage.h"
#include "app/snake/snake_topics.h"

namespace serpentine {

QString SnakeStage::introduction() const {
    return tr("Steer to the fruit to grow. Keep clear of walls, and of your own body.");
}

QStringList SnakeStage::topicsOnShow() const {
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
                                       {versus, isVersus()}})
        if (shows)
            topics << topic;
    for (const snake::Variant variant : arena.variants.list())
        topics << of(variant);
    return topics;
}

void SnakeStage::showPrompts() {
    const bool ready = session_.phase() == snake::SnakeSession::Phase::Ready;
    const snake::World& world = session_.world();
    QStringList tags;
    for (int person = 0; world.snakes().size() > 1 && person < session_.lineup().people; ++person) {
        const snake::Snake& snake = world.snakes()[person];
        const bool isBack = snake.comesBack && snake.alive && snake.length() == 1;
        tags << (ready || isBack ? report_.nameOf(person) : QString());
    }
    arena_->setTags(tags);
    const bool between =
        session_.phase() == snake::SnakeSession::Phase::RoundOver && !session_.isOver();
    setBanner(between ? report_.roundSummary() : QString());
    setCaption(context().interactive && !isWatch() ? prompt() : QString(), captionPlace());
}

QString SnakeStage::prompt() const {
    const PadLabels& pad = context().settings.padLabels();
    const QString button = pad.isEmpty() ? tr("Space") : pad[PadButton::A];
    if (session_.isLeftToBots())
        return tr("The bots play on. Press %1 to skip to the end of the round.").arg(button);
    if (session_.phase() != snake::SnakeSession::Phase::Ready)
        return {};
    const KeyBindings keys = context().settings.keys();
    if (!isVersus())
        return tr("Steer to start") + ":  " +
               (pad.isEmpty() ? tr("%1 or %2").arg(keys.summary(0) + ' ', ' ' + keys.summary(1))
                              : tr("D-pad or stick"));
    QStringList parts;
    for (int person = 0; person < session_.lineup().people; ++person)
        parts << report_.nameOf(person) + ":  " +
                     (pad.isEmpty()
                          ? keys.summary(person)
                          : tr("pad %L1 or %2").arg(person + 1).arg(keys.summary(person)));
    return parts.join(u"   ·   ") + '\n' + tr("Press %1 to start").arg(button);
}

} // namespace serpentine
