#include "app/games/snake/snake_plugin.h"
#include "app/games/snake/snake_topics.h"
#include "app/input/keyboard.h"
#include "app/ui/key_picture.h"
#include "core/snake/rules/world.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/files/words/variant_words.h"

namespace serpentine {
namespace {

Picture itemPicture(snake::Item item) {
    return snakesPicture({1, 1}, {}, {{{0, 0}, item}});
}

Picture portalsPicture() {
    using Type = snake::Portal::Type;
    return arenaPicture({.tiles = Grid<snake::Tile>({3, 3}),
                         .portals = {{Type::TwoWay, {0, 0}, Cell{2, 0}},
                                     {Type::OneWay, {0, 1}, Cell{2, 1}},
                                     {Type::Random, {1, 2}}}},
                        {});
}

} // namespace

QList<HelpTopic> SnakePlugin::help() const {
    const KeyBindings keys = settings_.keys();
    QList<HelpTopic> topics{
        {tr("Eat and grow"),
         tr("The snake never stops. Each fruit scores a point and makes it longer and faster. "
            "Walls "
            "and bodies kill; a dotted edge leads round to the other side."),
         snakesPicture({4, 3}, {{{2, 2}, "LLUUR"}}, {{{3, 0}}})},
        {tr("Keys"),
         tr("Steer with %1 or with %2. Quick turns are remembered and taken in order. %3 or Esc "
            "pauses.")
             .arg(keys.summary(0), keys.summary(1), shortcutName(pauseShortcuts(), keys)),
         keysPicture(keys, 1)},
        {tr("Game pad"),
         tr("Steer with the D-pad or the stick, and pause with Start. In Versus, up to four pads "
            "take the seats in the order in which they were plugged in."),
         paintPad},
        {tr("Portals"),
         tr("A ring joins two places both ways. A triangle leads one way, to a dotted circle. A "
            "question mark leads anywhere."),
         portalsPicture(), snake_topics::portals},
        {tr("Golden fruit"),
         tr("Worth %n point(s). Like every bonus, it vanishes when the ring around it runs out.",
            nullptr, snake::rulebook.back().mealOf(snake::Item::Golden).points),
         itemPicture(snake::Item::Golden), snake_topics::golden},
        {tr("Shrink"),
         tr("Takes %n cell(s) off the tail.", nullptr,
            snake::rulebook.back().mealOf(snake::Item::Shrink).shrinkage),
         itemPicture(snake::Item::Shrink), snake_topics::shrink},
        {tr("Slow-down"), tr("Slows the game for a while."), itemPicture(snake::Item::SlowDown),
         snake_topics::slowDown},
        {tr("Doors"),
         tr("A switch opens every shut door and shuts every open one. In some arenas they swing "
            "back after a while."),
         doorsPicture(), snake_topics::doors},
        {tr("Patrols"),
         tr("A patrol goes to and fro, and turns back at anything, your body too. Running into "
            "one kills."),
         patrolPicture(), snake_topics::patrols},
        {tr("Aims"),
         tr("An arena may ask you to survive, to outscore its rivals or to reach the exit, within "
            "a number of steps. An exit opens once you have eaten enough."),
         exitPicture(), snake_topics::aims},
        {tr("Versus"),
         tr("Be the last one alive, or score the most in a fruit race, where the dead come back. "
            "Heads that meet both die, and the dead leave fruit behind."),
         snakesPicture({4, 3}, {{{0, 2}, "UURR", 1}, {{3, 0}, "DDLL", 3}}), snake_topics::versus}};
    for (const snake::Variant variant : snake::Variants::all().list())
        topics.append({variantTitle(variant), variantLine(variant) + '.', variantPicture(variant),
                       snake_topics::of(variant)});
    return topics;
}

} // namespace serpentine
