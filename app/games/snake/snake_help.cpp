#include "app/games/snake/snake_plugin.h"
#include "app/games/snake/snake_topics.h"
#include "app/input/keyboard.h"
#include "app/ui/key_picture.h"
#include "core/snake/rules/world.h"
#include "resources/art/emblems.h"
#include "resources/art/snake/fixture_art.h"
#include "resources/art/snake/portal_art.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/art/snake/wardrobe.h"
#include "resources/files/words/prose.h"
#include "resources/files/words/rival_words.h"
#include "resources/files/words/snake_names.h"
#include "resources/files/words/variant_words.h"

namespace serpentine {
namespace {

/// The pictures are wide, to suit a lesson's card.
constexpr Size wide{5, 2};

/// A snake on its way to the item.
Picture itemPicture(snake::Item item) {
    return snakesPicture(wide, {{{0, 1}, "RUR"}}, {{{4, 0}, item}});
}

void paintSwitchAndDoors(QPainter& painter, const BoardGeometry& grid, const Theme& /*theme*/) {
    paintSwitch(painter, grid.rectOf({3, 1}));
    paintDoor(painter, grid.rectOf({4, 0}));
    paintDoorway(painter, grid.rectOf({4, 1}));
}

void paintExitAhead(QPainter& painter, const BoardGeometry& grid, const Theme& /*theme*/) {
    paintExit(painter, grid.rectOf({4, 0}));
}

Picture portalsPicture() {
    const auto portals = [](QPainter& painter, const BoardGeometry& grid, const Theme& theme) {
        using enum snake::Portal::Type;
        // The exits only choose the colours.
        const snake::Portal ring{.type = TwoWay, .exit = Cell{}};
        const snake::Portal triangle{.type = OneWay, .exit = Cell{0, 18}};
        paintPortal(painter, grid.rectOf({0, 0}), ring, theme);
        paintPortal(painter, grid.rectOf({0, 1}), ring, theme);
        paintPortal(painter, grid.rectOf({2, 0}), triangle, theme);
        paintLanding(painter, grid.rectOf({2, 1}), triangle, theme);
        paintPortal(painter, grid.rectOf({4, 0}).translated(0, grid.cellSize / 2), {Random}, theme);
    };
    return stagedPicture(wide, portals);
}

HelpTopic rivalsTopic() {
    const QList<snake::Rival> rivals(snake::allRivals.begin(), snake::allRivals.end());
    QStringList lines;
    for (const snake::Rival rival : rivals)
        lines << rivalLine(rival);
    const auto faces = [looks = dressed({}, rivals)](QPainter& painter, const QRectF& area,
                                                     const Theme& theme) {
        const qreal side = std::min(area.width() / 3, area.height() / 2);
        for (int place = 0; const SnakeLook look : looks) {
            const QPointF corner(place % 3 - (place < 3 ? 1.5 : 1), place < 3 ? -1 : 0);
            facePicture(look)(painter, {area.center() + corner * side, QSizeF(side, side)}, theme);
            ++place;
        }
    };
    return {SnakePlugin::tr("Rivals"), Prose::paragraph(lines), faces};
}

} // namespace

QList<HelpTopic> SnakePlugin::help() const {
    const KeyBindings keys = settings_.keys();
    QList<HelpTopic> topics{
        {tr("Eat and grow"),
         tr("Your snake never stops. Each fruit gives you a point, and makes you longer and "
            "faster. Do not hit a wall or a snake. A dotted edge takes you to the other side."),
         snakesPicture({6, 2}, {{{0, 0}, "DRRUR"}}, {{{5, 0}}})},
        //: Of the keyboard.
        {tr("Keys"),
         tr("Steer with %1 or with %2. You can press two turns quickly, one after the other. To "
            "pause, press %3 or Esc.")
             .arg(keys.summary(0), keys.summary(1), shortcutName(pauseShortcuts(), keys)),
         keysPicture(keys, 1)},
        {tr("Mouse and touch"),
         tr("Swipe to turn, or tap where you want to go. Hold the button or your finger down, and "
            "the snake follows it. A touch screen also gets arrows."),
         snakesPicture(wide, {{{0, 0}, "DRRUR"}}, {{{4, 0}}})},
        {tr("Game pad"),
         tr("Steer with the D-pad or the stick, and pause with Start. In Versus, up to four "
            "people can use pads. The first pad that you plug in is the first player's."),
         paintPad},
        {tr("Portals"),
         tr("Go into a ring, and you come out of the other ring. A triangle takes you to a dotted "
            "circle. A question mark can take you anywhere."),
         portalsPicture(), snake_topics::portals},
        {tr("Golden fruit"),
         tr("It gives you %n point(s). Be quick: it goes away when its ring runs out.", nullptr,
            snake::rulebook.back().mealOf(snake::Item::Golden).points),
         itemPicture(snake::Item::Golden), snake_topics::golden},
        //: A bonus that makes the snake shorter.
        {tr("Shrink"),
         tr("Eat it to make your snake %n square(s) shorter.", nullptr,
            snake::rulebook.back().mealOf(snake::Item::Shrink).shrinkage),
         itemPicture(snake::Item::Shrink), snake_topics::shrink},
        {tr("Slow-down"), tr("Eat it to slow the game down for a while."),
         itemPicture(snake::Item::SlowDown), snake_topics::slowDown},
        {tr("Doors"),
         tr("Go over a switch to open the shut doors and shut the open ones. Some doors swing "
            "back after a while."),
         stagedPicture(wide, paintSwitchAndDoors, {{{0, 0}, "DR"}}), snake_topics::doors},
        {tr("Patrols"),
         tr("Do not run into a patrol. It walks back and forth, and turns round when it meets "
            "anything, even your body."),
         patrolPicture(), snake_topics::patrols},
        {tr("Goals"),
         tr("You may have to stay alive, get more points than the other snakes, or reach the exit "
            "before your moves run out. The exit opens when you have eaten enough."),
         stagedPicture(wide, paintExitAhead, {{{0, 1}, "RUR"}}), snake_topics::aims},
        {SnakeNames::of(snake::Mode::Versus),
         tr("Be the last snake left. In a fruit race, get the most points: there you come back "
            "after a crash. If two heads meet, both crash. A crashed snake leaves fruit."),
         snakesPicture(wide, {{{0, 1}, "URR", 1}, {{4, 0}, "DL", 3}}), snake_topics::versus}};
    topics << rivalsTopic()
           << HelpTopic{tr("Race the clock"),
                        tr("Turn on the clock in the settings. In Classic and Walled it shows how "
                           "fast you get to 25, 50 and 100 fruit, next to your best times."),
                        paintPennant}
           << HelpTopic{tr("Medals"),
                        tr("In the Daily you have one life and %n move(s). Eat all you can to win "
                           "bronze, silver or gold.",
                           nullptr, snake::rulebook.back().daily.stepLimit),
                        medalPicture(3)};
    for (const snake::Variant variant : snake::Variants::all().list())
        topics.append({variantTitle(variant),
                       Prose::paragraph({variantLine(variant), variantTip(variant)}),
                       variantPicture(variant), snake_topics::of(variant)});
    return topics;
}

} // namespace serpentine
