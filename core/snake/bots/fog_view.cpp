#include "core/snake/bots/fog_view.h"

#include "core/snake/rules/fog.h"

#include <algorithm>
#include <utility>

namespace serpentine::snake {

const World& FogView::of(const World& world, int snake) {
    const Playfield& truth = world.field();
    const bool seeksExit = snake == 0 && world.isExitOpen();
    lit_ = litFor(truth, snake);
    if (explore(truth, seeksExit) || !map_)
        map_.emplace(world.rules(), mapOf(truth.arena(), seeksExit), mostSnakes, 0);

    view_ = world;
    view_->hideFutureSpawns();
    Playfield& field = view_->fieldToBlur();
    field.borrowArena(*map_);
    hideObstacles(field);
    for (int other = 0; other < std::ssize(field.snakes()); ++other)
        if (field.ownerOf(other) != snake && field.snakes()[other].alive)
            hideSnake(field, other);
    return *view_;
}

bool FogView::explore(const Playfield& field, bool seeksExit) {
    const Terrain& terrain = field.terrain();
    seen_.resize(lit_.size());
    stones_.resize(lit_.size());
    bool gained = std::exchange(soughtExit_, seeksExit) != seeksExit;
    for (Spot spot = 0; spot < std::ssize(lit_); ++spot) {
        if (!lit_[spot])
            continue;
        const bool isBare = terrain.isOpen(spot) && terrain.tileAt(spot) == Tile::Floor;
        gained = gained || (!seen_[spot] && (seeksExit || !isBare));
        seen_[spot] = true;
        stones_[spot] = field.has(spot, Bar::Stone);
    }
    return gained;
}

Arena FogView::mapOf(const Arena& arena, bool seeksExit) const {
    const auto isSeen = [&](Cell cell) { return seen_[arena.tiles.size().indexOf(cell)]; };
    bool knowsExit = false;
    for (const Cell cell : arena.tiles.cells())
        knowsExit = knowsExit || (arena.tiles[cell] == Tile::Exit && isSeen(cell));
    Arena map = arena;
    // An exit that has not been found may be anywhere in the dark, so the bot goes to look.
    for (const Cell cell : arena.tiles.cells())
        if (!isSeen(cell))
            map.tiles[cell] = seeksExit && !knowsExit ? Tile::Exit : Tile::Floor;
    std::erase_if(map.portals, [&](const Portal& portal) {
        const bool hasTwoMouths = portal.type == Portal::Type::TwoWay && portal.exit;
        return !isSeen(portal.entry) && !(hasTwoMouths && isSeen(*portal.exit));
    });
    return map;
}

void FogView::hideObstacles(Playfield& field) const {
    for (Spot spot = 0; spot < std::ssize(lit_); ++spot) {
        if (lit_[spot] || !field.isBarred(spot))
            continue;
        field.setBar(spot, Bar::Patrol, false);
        if (!seen_[spot])
            field.setBar(spot, Bar::Door, false);
        if (!stones_[spot])
            field.setBar(spot, Bar::Stone, false);
    }
    std::erase_if(field.machinery().walkers, [&](const Walker& walker) {
        return !lit_[field.terrain().spotOf(walker.patrol.cell)];
    });
}

/// Leaves the snake as much as is lit from its head on. Other lit parts of it become stones.
void FogView::hideSnake(Playfield& field, int snake) const {
    const std::deque<Segment> body = field.snakes()[snake].body;
    const auto spotOf = [&field](Segment part) { return field.terrain().spotOf(part.cell); };
    const auto dark = std::ranges::find_if(body, [&](Segment part) { return !lit_[spotOf(part)]; });
    Snake& hidden = field.snake(snake);
    if (dark == body.begin()) {
        field.kill(snake);
        // It must not give itself away by leaving fruit, or by coming back.
        hidden.awayTicks = 1;
        hidden.comesBack = false;
    } else {
        for (auto part = dark; part != body.end(); ++part, ++hidden.growth)
            field.dropTail(snake);
    }
    for (auto part = dark; part != body.end(); ++part)
        if (lit_[spotOf(*part)])
            field.setBar(spotOf(*part), Bar::Stone, true);
}

} // namespace serpentine::snake
