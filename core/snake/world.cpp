#include "core/snake/world.h"

#include <algorithm>
#include <cassert>

namespace serpentine::snake {
namespace {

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
    : World(rulesFor(arena), arena, snakeCount, seed) {}

World::World(const Rules& rules, const Arena& arena, int snakeCount, std::uint64_t seed)
    : rules_(rules), arena_(std::make_shared<Arena>(arena)),
      terrain_(std::make_shared<Terrain>(arena, snakeCount)), bonuses_(itemsOf(arena.bonuses)),
      random_(seed), squares_(arena.tiles.size().area()), free_(arena.tiles.size().area()),
      fertile_(free_), ticksToBonus_(rules.longestBonusWait) {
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
    if (arena.firstFruit)
        addItem({Item::Fruit, *arena.firstFruit});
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
    if (!won_ && (full || (arena_->fruitGoal > 0 && fruitEaten_ >= arena_->fruitGoal))) {
        won_ = true;
        events_.push_back({.type = Event::Type::Won});
    }
}

bool World::addItem(const PlacedItem& item) {
    if (!tiles().contains(item.cell) || !free_.contains(terrain_->spotOf(item.cell)))
        return false;
    place(item);
    return true;
}

void World::changeTiles(std::span<const TileChange> changes) {
    Arena arena = *arena_;
    // What is within reach now depends on where the snakes are, not on where they started.
    arena.starts.clear();
    for (const Snake& snake : snakes_)
        if (snake.alive)
            arena.starts.push_back({snake.head(), snake.heading});
    for (const auto [cell, tile] : changes)
        if (std::ranges::find(arena.starts, cell, &Start::cell) == arena.starts.end())
            arena.tiles[cell] = tile;
    terrain_ = std::make_shared<Terrain>(arena);
    arena_ = std::make_shared<Arena>(std::move(arena));

    for (auto index = std::ssize(items_) - 1; index >= 0; --index)
        if (!terrain_->isReachable(terrain_->spotOf(items_[index].cell)))
            expire(items_[index]);
    for (Spot spot = 0; spot < std::ssize(squares_); ++spot)
        refresh(spot);
    growFruit();
}

int World::survivors() const {
    return static_cast<int>(std::ranges::count_if(snakes_, &Snake::alive));
}

std::chrono::microseconds World::tickLength() const {
    const auto [first, fastest] = table::rowOf(rules_.paces, arena_->speed);
    const std::int64_t halfway = rules_.halfwayFruit * std::ssize(snakes_);
    const std::int64_t length = fastest + (first - fastest) * halfway / (halfway + fruitEaten_);
    return std::chrono::microseconds(slowTicksLeft_ > 0 ? length * rules_.slowedPercent / 100
                                                        : length);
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
        move.grows = snake.growth > 0 || (item && rules_.mealOf(*item).growth > 0);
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
    const Rules::Meal& meal = rules_.mealOf(item);
    eater.growth += meal.growth;
    eater.score += meal.points;
    eater.fruit += meal.fruit;
    fruitEaten_ += meal.fruit;
    slowTicksLeft_ = std::max(slowTicksLeft_, meal.slowTicks);
    for (int count = 0; count < meal.shrinkage && eater.length() > 2; ++count)
        dropTail(eater);
}

void World::place(const PlacedItem& item) {
    const Spot spot = terrain_->spotOf(item.cell);
    items_.push_back(item);
    fruitOnBoard_ += item.item == Item::Fruit ? 1 : 0;
    timedItems_ += item.lifetime > 0 ? 1 : 0;
    squares_[spot].item = item.item;
    refresh(spot);
    events_.push_back({.type = Event::Type::ItemAppeared, .cell = item.cell, .item = item.item});
}

void World::remove(Spot spot) {
    const auto item = std::ranges::find(items_, terrain_->cellOf(spot), &PlacedItem::cell);
    timedItems_ -= item->lifetime > 0 ? 1 : 0;
    items_.erase(item);
    fruitOnBoard_ -= itemAt(spot) == Item::Fruit ? 1 : 0;
    squares_[spot].item.reset();
    refresh(spot);
}

void World::expire(PlacedItem item) {
    events_.push_back({.type = Event::Type::ItemExpired, .cell = item.cell, .item = item.item});
    remove(terrain_->spotOf(item.cell));
}

Cell World::randomFertileCell() {
    return terrain_->cellOf(fertile_.at(random_.below(fertile_.count())));
}

void World::growFruit() {
    while (fruitOnBoard_ < arena_->fruitCount && fertile_.count() > 0)
        place({Item::Fruit, randomFertileCell()});
}

void World::ageItems() {
    for (auto index = std::ssize(items_) - 1; index >= 0; --index)
        if (PlacedItem& item = items_[index]; item.lifetime > 0 && --item.ticksLeft <= 0)
            expire(item);
}

/// One bonus at a time: it runs out or, some time after it has gone, the next appears.
void World::runBonus() {
    if (timedItems_ > 0) {
        ageItems();
    } else if (!bonuses_.empty() && fertile_.count() > 1 && --ticksToBonus_ == 0) {
        const int lifetime = terrain_->size().width + terrain_->size().height;
        const Item item = random_.pick(bonuses_);
        place({item, randomFertileCell(), lifetime, lifetime});
        ticksToBonus_ = random_.between(rules_.shortestBonusWait, rules_.longestBonusWait);
    }
}

} // namespace serpentine::snake
