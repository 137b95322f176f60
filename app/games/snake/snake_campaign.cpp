// The part of SnakePlugin that describes the Campaign and its chapters.

#include "app/game/catalogue/mode_parts.h"
#include "app/games/snake/snake_plugin.h"
#include "resources/art/snake/snake_pictures.h"

namespace serpentine {

ModeInfo SnakePlugin::campaign() {
    using enum Landscape;
    constexpr int boards = 6;
    const auto item = [](snake::Item kind) { return snakesPicture({1, 1}, {}, {{{0, 0}, kind}}); };
    ModeInfo mode = withStars(offered(traitsOf(snake::Mode::Campaign), tr("Campaign"),
                                      tr("Mazes, doors, patrols and rivals"), exitPicture()),
                              "campaign", tr("Arena %1"), ModeInfo::Stars::InOrder);
    mode.chapters = {
        {tr("The Lowlands"), boards, {Hills, 0x58b947}, item(snake::Item::Fruit)},
        {tr("The Gardens"), boards, {Forest, 0x2f9a55}, item(snake::Item::Golden)},
        {tr("The Marshes"), boards, {Marsh, 0x4fb4ee}, item(snake::Item::SlowDown)},
        {tr("The Old Kingdom"), boards, {Ruins, 0x9068d8}, item(snake::Item::Shrink)},
        // This chapter starts unlocked, so that nobody must win 24 mazes before they meet a door.
        {tr("The Gatehouses"), boards, {Castle, 0xe8ae3c}, doorsPicture(), true},
        {tr("The Ramparts"), boards, {Castle, 0xe8603c}, patrolPicture()},
        {tr("The Hunting Grounds"),
         boards,
         {Peaks, 0x2f7fd0},
         snakesPicture({2, 2}, {{{1, 1}, "LU", 1}})},
        {tr("The Dreamlands"), boards, {Cavern, 0xc04a9a}, item(snake::Item::Toadstool)}};
    return mode;
}

} // namespace serpentine
