#include "core/snake/world.h"

#include <algorithm>
#include <cassert>

namespace serpentine::snake {
namespace {

constexpr int shortestBonusWait = 30;
constexpr int longestBonusWait = 80;

std::vector<Item> itemsOf(Bonuses bonuses) {
    std::vector<Item> items;
    if (bonuses.golden)
        items.push_back(Item::Golden);
    if (bonuses.shrink)
        items.push_back(Item::Shrink);
    if (bonuses.slowDown)
        items.push_back(Item::SlowDown);
    return items;
}

} // namespace

World::World(const Arena& arena, int snakeCount, std::uint64_t seed)
    : terrain_(std::make_shared<Terrain>(arena, snakeCount)), speed_(arena.speed),
      fruitCount_(arena.fruitCount), fruitGoal_(arena.fruitGoal), bonuses_(itemsOf(arena.bonuses)),
      random_(seed), squares_(arena.tiles.size().area()), free_(arena.tiles.size().area()),
      fertile_(free_), ticksToBonus_(longestBonusWait) {
    assert(snakeCount <= std::ssize(arena.starts));
    for (Spot spot = 0; spot < std::ssize(squares_); ++spot)
        refresh(spot);
    for (int index = 0; index < snakeCount; ++index) {
        const auto [cell, heading] = arena.starts[index];
        snakes_.push_back({.body = {Segment{cell, heading}},
                           .heading = heading,
                           .growth = arena.startLength - 1});
        occupy(terrain_->spotOf(cell), index);
    }
    if (arena.firstFruit && free_.contains(terrain_->spotOf(*arena.firstFruit)))
        place({Item::Fruit, *arena.firstFruit});
    growFruit();
}

void World::turn(int snake, Direction direction) {
    if (snakes_[snake].alive && snakes_[snake].canHead(direction))
        snakes_[snake].heading = direction;
}

void World::tick() {
    events_.clear();
    planMoves();
    for (Move& move : moves_)
        move.crash = crashOf(move);
    ++ticks_;
    slowTicksLeft_ = std::max(slowTicksLeft_ - 1, 0);

    // Every cell is given up before any is entered, since a head may take the place of a tail.
    for (const Move& move : moves_) {
        Snake& snake = snakes_[move.snake];
        snake.vacated.reset();
        if (move.crash)
            kill(move.snake, *move.crash);
        else if (!move.grows)
            dropTail(snake);
    }
    for (const Move& move : moves_)
        if (!move.crash)
            advanceHead(move);

    runBonus();
    growFruit();
    const bool full = free_.count() == 0 && items_.empty();
    if (!won_ && (full || (fruitGoal_ > 0 && fruitEaten_ >= fruitGoal_))) {
        won_ = true;
        events_.push_back({.type = Event::Type::Won});
    }
}

int World::survivors() const {
    return static_cast<int>(std::ranges::count_if(snakes_, &Snake::alive));
}

std::chrono::microseconds World::tickLength() const {
    struct Pace {
        int first;   ///< Microseconds a cell before any fruit.
        int fastest; ///< What that tends to.
    };
    constexpr std::array<Pace, 3> paces{{{230'000, 110'000}, {165'000, 72'000}, {110'000, 52'000}}};
    const auto [first, fastest] = paces[static_cast<std::size_t>(speed_)];
    // Half of the gain has come after 40 fruit for each snake.
    const std::int64_t halfway = 40 * std::ssize(snakes_);
    const std::int64_t length = fastest + (first - fastest) * halfway / (halfway + fruitEaten_);
    return std::chrono::microseconds(slowTicksLeft_ > 0 ? length * 3 / 2 : length);
}

void World::planMoves() {
    moves_.clear();
    for (int index = 0; index < std::ssize(snakes_); ++index)
        if (snakes_[index].alive)
            moves_.push_back({.snake = index, .from = terrain_->spotOf(snakes_[index].head())});
    // Random numbers are drawn in the order of the heads, so the order of the players is nothing.
    std::ranges::sort(moves_, {}, &Move::from);
    for (Move& move : moves_) {
        const Snake& snake = snakes_[move.snake];
        move.to = terrain_->step(move.from, snake.heading);
        if (move.to == Terrain::anywhere)
            move.to = randomLanding(snake.heading);
        const auto item = move.to == Terrain::blocked ? std::nullopt : itemAt(move.to);
        move.grows = snake.growth > 0 || item == Item::Fruit || item == Item::Golden;
    }
}

Spot World::randomLanding(Direction heading) {
    // Nobody can react in one tick, so look for a landing with two clear steps ahead of it.
    constexpr int attempts = 8;
    const auto isClear = [this](Spot spot) { return spot >= 0 && occupant(spot) == nobody; };
    Spot landing = Terrain::blocked;
    for (int attempt = 0; attempt < attempts && free_.count() > 0; ++attempt) {
        landing = free_.at(random_.below(free_.count()));
        const Spot ahead = terrain_->step(landing, heading);
        if (isClear(ahead) && isClear(terrain_->step(ahead, heading)))
            break;
    }
    return landing;
}

std::optional<Crash> World::crashOf(const Move& move) const {
    if (move.to == Terrain::blocked)
        return Crash::Wall;
    for (const Move& other : moves_)
        if (other.snake != move.snake &&
            (other.to == move.to || (other.to == move.from && other.from == move.to)))
            return Crash::HeadOn;
    const int owner = occupant(move.to);
    if (owner == nobody)
        return std::nullopt;
    const bool isTail = terrain_->spotOf(snakes_[owner].body.back().cell) == move.to;
    if (isTail && !std::ranges::find(moves_, owner, &Move::snake)->grows)
        return std::nullopt;
    return owner == move.snake ? Crash::Itself : Crash::Rival;
}

void World::kill(int snake, Crash crash) {
    snakes_[snake].alive = false;
    for (const Segment& segment : snakes_[snake].body)
        occupy(terrain_->spotOf(segment.cell), nobody);
    events_.push_back(
        {.type = Event::Type::Died, .snake = snake, .cell = snakes_[snake].head(), .crash = crash});
}

void World::dropTail(Snake& snake) {
    snake.vacated = snake.body.back();
    occupy(terrain_->spotOf(snake.body.back().cell), nobody);
    snake.body.pop_back();
}

void World::advanceHead(const Move& move) {
    Snake& snake = snakes_[move.snake];
    const Cell cell = terrain_->cellOf(move.to);
    if (const auto portal = terrain_->portalAhead(terrain_->cellOf(move.from), snake.heading))
        events_.push_back({.type = Event::Type::Teleported,
                           .snake = move.snake,
                           .cell = cell,
                           .portal = *portal});
    snake.body.push_front({cell, snake.heading});
    snake.growth -= move.grows ? 1 : 0;
    occupy(move.to, move.snake);
    if (itemAt(move.to))
        eat(move.snake, move.to);
}

void World::occupy(Spot spot, int snake) {
    squares_[spot].snake = static_cast<std::int16_t>(snake);
    squares_[spot].enteredAt = static_cast<std::uint32_t>(ticks_);
    refresh(spot);
}

void World::refresh(Spot spot) {
    const bool empty = occupant(spot) == nobody && !itemAt(spot);
    free_.set(spot, empty && terrain_->isReachable(spot));
    fertile_.set(spot, empty && terrain_->bearsFruit(spot));
}

void World::eat(int snake, Spot spot) {
    Snake& eater = snakes_[snake];
    const Item item = *itemAt(spot);
    events_.push_back(
        {.type = Event::Type::Ate, .snake = snake, .cell = eater.head(), .item = item});
    remove(spot);
    switch (item) {
    case Item::Fruit:
        ++eater.growth;
        ++eater.score;
        ++eater.fruit;
        ++fruitEaten_;
        break;
    case Item::Golden:
        ++eater.growth;
        eater.score += goldenPoints;
        break;
    case Item::Shrink:
        for (int count = 0; count < shrinkCells && eater.length() > 2; ++count)
            dropTail(eater);
        break;
    case Item::SlowDown: slowTicksLeft_ = slowDownTicks; break;
    }
}

void World::place(const PlacedItem& item) {
    const Spot spot = terrain_->spotOf(item.cell);
    items_.push_back(item);
    fruitOnBoard_ += item.item == Item::Fruit ? 1 : 0;
    squares_[spot].item = item.item;
    refresh(spot);
    events_.push_back({.type = Event::Type::ItemAppeared, .cell = item.cell, .item = item.item});
}

void World::remove(Spot spot) {
    items_.erase(std::ranges::find(items_, terrain_->cellOf(spot), &PlacedItem::cell));
    fruitOnBoard_ -= itemAt(spot) == Item::Fruit ? 1 : 0;
    squares_[spot].item.reset();
    refresh(spot);
}

Cell World::randomFertileCell() {
    return terrain_->cellOf(fertile_.at(random_.below(fertile_.count())));
}

void World::growFruit() {
    while (fruitOnBoard_ < fruitCount_ && fertile_.count() > 0)
        place({Item::Fruit, randomFertileCell()});
}

/// One bonus at a time: it runs out or, some time after it has gone, the next appears.
void World::runBonus() {
    if (std::ssize(items_) > fruitOnBoard_) {
        PlacedItem& bonus = *std::ranges::find_if(items_, &PlacedItem::lifetime);
        if (--bonus.ticksLeft > 0)
            return;
        events_.push_back(
            {.type = Event::Type::ItemExpired, .cell = bonus.cell, .item = bonus.item});
        remove(terrain_->spotOf(bonus.cell));
    } else if (!bonuses_.empty() && fertile_.count() > 1 && --ticksToBonus_ == 0) {
        const int lifetime = terrain_->size().width + terrain_->size().height;
        const Item item = random_.pick(bonuses_);
        place({item, randomFertileCell(), lifetime, lifetime});
        ticksToBonus_ = random_.between(shortestBonusWait, longestBonusWait);
    }
}

} // namespace serpentine::snake
