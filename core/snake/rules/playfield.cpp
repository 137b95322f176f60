#include "core/snake/rules/playfield.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

int stoneTicksOn(const Terrain& terrain, Rules::Motion motion) {
    return std::min(terrain.room() / std::max(motion.cellsPerStoneTick, 1) + 1,
                    motion.longestStoneTicks);
}

} // namespace

Playfield::Playfield(const Rules& rules, const Arena& arena, int starts, std::uint64_t seed)
    : random_(seed), squares_(arena.tiles.size().area()), free_(arena.tiles.size().area()),
      fertile_(free_) {
    Terrain ground(arena, starts);
    const int standing = stoneTicksOn(ground, rules.motion);
    fixed_ = std::make_shared<Fixed>(Fixed{rules, arena, std::move(ground), standing});
    for (Spot spot = 0; spot < std::ssize(squares_); ++spot)
        refresh(spot);
}

PlacedItem Playfield::placedAt(Spot spot) const {
    return *std::ranges::find(items_, terrain().cellOf(spot), &PlacedItem::cell);
}

void Playfield::beginTick() {
    ++ticks_;
    events_.clear();
    std::erase_if(crumbling_, [this](Spot spot) {
        if (--squares_[spot].stoneTicksLeft > 0)
            return false;
        setBar(spot, Bar::Stone, false);
        report({.type = Event::Type::StoneCrumbled, .cell = terrain().cellOf(spot)});
        return true;
    });
}

int Playfield::addSnake(Start start) {
    const auto index = static_cast<int>(snakes_.size());
    snakes_.emplace_back();
    spines_.emplace_back();
    revive(index, start);
    return index;
}

void Playfield::laySnake(const Snake& snake) {
    if (!snake.alive) {
        snakes_.push_back(snake);
        spines_.emplace_back();
        return;
    }
    const int index = addSnake({snake.body.back().cell, snake.body.back().heading});
    for (auto part = snake.body.rbegin() + 1; part != snake.body.rend(); ++part) {
        snakes_[index].heading = part->heading;
        advance(index, terrain().spotOf(part->cell));
    }
    snakes_[index] = snake;
}

void Playfield::revive(int snake, Start start) {
    const Snake& old = snakes_[snake];
    snakes_[snake] = {.body = {Segment{start.cell, start.heading}},
                      .heading = start.heading,
                      .growth = arena().startLength - 1,
                      .score = old.score,
                      .fruit = old.fruit,
                      .comesBack = old.comesBack};
    spines_[snake] = {};
    if (arena().variants.has(Variant::Twin))
        spines_[snake].reversed.emplace(1, Segment{start.cell, opposite(start.heading)});
    squares_[headOf(snake)].rank = 0;
    occupy(headOf(snake), snake);
}

void Playfield::kill(int snake) {
    snakes_[snake].alive = false;
    for (const Segment& segment : snakes_[snake].body)
        occupy(terrain().spotOf(segment.cell), nobody);
}

void Playfield::advance(int snake, Spot to) {
    Snake& mover = snakes_[snake];
    Spine& spine = spines_[snake];
    squares_[to].rank = spine.rankAt(mover.length());
    mover.body.push_front({terrain().cellOf(to), mover.heading});
    mover.moved = true;
    occupy(to, snake);
    if (auto& reversed = spine.reversed) {
        if (!reversed->empty())
            reversed->back().heading = opposite(mover.heading);
        reversed->push_back({mover.head(), opposite(mover.heading)});
    }
}

void Playfield::dropTail(int snake) {
    Snake& mover = snakes_[snake];
    Spine& spine = spines_[snake];
    mover.vacated = mover.body.back();
    mover.body.pop_back();
    occupy(terrain().spotOf(mover.vacated->cell), nobody);
    spine.tailRank = spine.rankAt(1);
    if (spine.reversed)
        spine.reversed->pop_front();
}

void Playfield::reverse(int snake) {
    Snake& mover = snakes_[snake];
    Spine& spine = spines_[snake];
    spine.tailRank = spine.rankAt(mover.length() - 1);
    spine.rankStep = -spine.rankStep;
    mover.body.swap(*spine.reversed);
    mover.heading = mover.body.front().heading;
    mover.vacated.reset();
    mover.moved = false;
}

void Playfield::place(const PlacedItem& item) {
    items_.push_back(item);
    setItem(terrain().spotOf(item.cell), item.item);
    report({.type = Event::Type::ItemAppeared, .cell = item.cell, .item = item.item});
}

void Playfield::remove(Spot spot) {
    items_.erase(std::ranges::find(items_, terrain().cellOf(spot), &PlacedItem::cell));
    setItem(spot, std::nullopt);
}

void Playfield::replace(Spot spot, const PlacedItem& item) {
    *std::ranges::find(items_, terrain().cellOf(spot), &PlacedItem::cell) = item;
    setItem(spot, std::nullopt);
    setItem(terrain().spotOf(item.cell), item.item);
}

void Playfield::setBar(Spot spot, Bar bar, bool on) {
    const auto bit = static_cast<unsigned>(bar);
    const unsigned bars = squares_[spot].bars;
    squares_[spot].bars = static_cast<std::uint8_t>(on ? bars | bit : bars & ~bit);
    refresh(spot);
    if (terrain().isMirrored())
        refresh(terrain().across(spot));
}

void Playfield::layRubble(Spot spot) {
    setBar(spot, Bar::Stone, true);
    report({.type = Event::Type::StoneFell, .cell = terrain().cellOf(spot)});
}

void Playfield::layStone(Spot spot, int ticks) {
    setBar(spot, Bar::Stone, true);
    if (ticks > rules().motion.longestStoneTicks)
        return;
    squares_[spot].stoneTicksLeft = static_cast<std::int16_t>(ticks);
    crumbling_.push_back(spot);
}

int Playfield::barredFor(Spot spot) const {
    if (has(spot, Bar::Stone) && squares_[spot].stoneTicksLeft > 0)
        return squares_[spot].stoneTicksLeft;
    const bool onlyAPatrol = squares_[spot].bars == static_cast<unsigned>(Bar::Patrol);
    return onlyAPatrol ? 2 * rules().motion.patrolTicks : forever;
}

void Playfield::occupy(Spot spot, int snake) {
    squares_[spot].snake = static_cast<std::int16_t>(snake);
    refresh(spot);
}

void Playfield::setItem(Spot spot, std::optional<Item> item) {
    squares_[spot].item = item;
    setBar(spot, Bar::Toadstool, item == Item::Toadstool);
}

void Playfield::refresh(Spot spot) {
    const bool empty = occupant(spot) == nobody && !itemAt(spot) && !isBarred(spot);
    free_.set(spot, empty && terrain().isReachable(spot));
    const bool killsReflection = terrain().isMirrored() && isBarred(terrain().across(spot));
    fertile_.set(spot, empty && terrain().bearsFruit(spot) && !killsReflection);
}

} // namespace serpentine::snake
