// The part of SnakePlugin that describes the Campaign and its chapters.

#include "app/game/catalogue/mode_parts.h"
#include "app/games/snake/snake_plugin.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/files/words/snake_names.h"

namespace serpentine {
namespace {

/// The ids of the arenas, in the order that they had up to release 2.0.0.
QStringList formerCampaign() {
    const QString names =
        "meadow standing-stones walled-garden two-rivers crossroads looking-glass orchard "
        "hourglass cloister twin-lakes switchback shed-skin wild-geese waterfall four-chambers "
        "compass-rose will-o-the-wisp ribcage the-coil thicket catacombs eye-of-the-storm "
        "labyrinth serpents-crown the-first-gate see-saw hold-the-door locksmith airlock tripwire "
        "night-watch rush-hour butterfly-garden ball-of-string lantern-walk the-gauntlet "
        "uninvited-guest picnic scavenger the-pantry the-pack home-ground rockfall fairy-ring "
        "two-heads stepping-stones still-water the-gorgon";
    QStringList ids = names.split(u' ');
    for (QString& id : ids)
        id.prepend("campaign/");
    return ids;
}

} // namespace

ModeInfo SnakePlugin::campaign() {
    using enum Landscape;
    using snake::Item;
    using snake::Variant;
    constexpr int boards = 6;
    const auto item = [](Item kind) { return snakesPicture({1, 1}, {}, {{{0, 0}, kind}}); };
    ModeInfo mode =
        withStars(offered<SnakeNames>(traitsOf(snake::Mode::Campaign),
                                      tr("Mazes, doors, patrols and rivals"), exitPicture()),
                  "campaign", ModeInfo::Stars::InOrder);
    mode.chapters = {
        {tr("The Lowlands"), boards, {Hills, 0x58b947}, item(Item::Fruit)},
        // The First Gate has always been open from the start, so this chapter begins with it.
        {tr("The Woodlands"), boards, {Forest, 0x2f9a55}, item(Item::Toadstool), true},
        {tr("The Gardens"), boards, {Hills, 0x9cc93c}, item(Item::Golden)},
        {tr("The Seashore"), boards, {Sea, 0x2f7fd0}, variantPicture(Variant::Warp)},
        {tr("The Ramparts"), boards, {Castle, 0xe8603c}, patrolPicture()},
        {tr("The Marshes"), boards, {Marsh, 0x2fb8a0}, variantPicture(Variant::Winged)},
        {tr("The Gatehouses"), boards, {Castle, 0xe8ae3c}, doorsPicture()},
        {tr("The Highlands"), boards, {Peaks, 0x4fb4ee}, variantPicture(Variant::Rubble)},
        {tr("The Dreamlands"), boards, {Cavern, 0xc04a9a}, item(Item::Shrink)},
        {tr("The Hunting Grounds"),
         boards,
         {Dunes, 0xe8883c},
         snakesPicture({2, 2}, {{{1, 1}, "LU", 1}})},
        {tr("The Old Kingdom"), boards, {Ruins, 0x9068d8}, exitPicture()}};
    mode.formerOrder = formerCampaign();
    return mode;
}

} // namespace serpentine
