#include "core/snake/rules/world.h"

#include "core/snake/twists/fair_play.h"

#include <algorithm>
#include <cassert>

namespace serpentine::snake {

World::World(const Rules& rules, const Arena& arena, int snakeCount, std::uint64_t seed)
    : field_(rules, arena, snakeCount + arena.rivals, seed), spawner_(field_) {
    assert(snakeCount + arena.rivals <= std::ssize(arena.starts));
    for (int index = 0; index < snakeCount + arena.rivals; ++index)
        field_.snake(field_.addSnake(arena.starts[index])).comesBack = index >= snakeCount;
    twists_ = twistsOf(field_);
    for (const Twist* twist : twists_)
        if (twist->begin)
            twist->begin(field_);
    spawner_.open(field_, twists_);
}

World::World(Playfield field, int fruitEaten)
    : field_(std::move(field)), twists_(twistsOf(field_)), spawner_(field_),
      fruitEaten_(fruitEaten) {
    hideFutureSpawns();
}

void World::turn(int snake, Direction direction) {
    const Snake& turner = snakes()[snake];
    if (!turner.alive || turner.isReflection || !turner.canHead(direction))
        return;
    field_.snake(snake).heading = direction;
    if (turner.partner)
        field_.snake(*turner.partner).heading = opposite(direction);
}

void World::tick() {
    field_.beginTick();
    slowTicksLeft_ = std::max(slowTicksLeft_ - 1, 0);
    planMoves();
    judgeMoves();
    makeMoves();
    for (const Twist* twist : twists_)
        if (twist->afterMoves)
            twist->afterMoves(field_);
    spawner_.restock(field_, twists_);
    if (!won_ && (isFull() || hasMetAim())) {
        won_ = true;
        field_.report({.type = Event::Type::Won});
    }
}

void World::letAllComeBack() {
    for (int index = 0; index < std::ssize(snakes()); ++index)
        field_.snake(index).comesBack = true;
}

void World::hideFutureSpawns() {
    spawner_.close();
    field_.random() = Random();
}

int World::survivors() const {
    return static_cast<int>(std::ranges::count_if(
        snakes(), [](const Snake& snake) { return snake.alive && !snake.isReflection; }));
}

bool World::hasMovingHazards() const {
    const Arena& arena = field_.arena();
    return !arena.variants.empty() || !arena.patrols.empty() || !terrain().doors().empty();
}

std::chrono::microseconds World::tickLength() const {
    const auto [first, fastest] = table::rowOf(rules().paces, field_.arena().speed);
    const std::int64_t halfway =
        rules().halfwayFruit * std::ranges::count(snakes(), false, &Snake::isReflection);
    const std::int64_t length = fastest + (first - fastest) * halfway / (halfway + fruitEaten_);
    return std::chrono::microseconds(slowTicksLeft_ > 0 ? length * rules().slowedPercent / 100
                                                        : length);
}

Spot World::step(int snake, Direction heading) const {
    for (const Twist* twist : twists_)
        if (const auto to = twist->divert ? twist->divert(field_, snake, heading) : std::nullopt)
            return *to;
    return terrain().step(field_.headOf(snake), heading);
}

void World::planMoves() {
    moves_.clear();
    for (int index = 0; index < std::ssize(snakes()); ++index) {
        Snake& snake = field_.snake(index);
        snake.moved = false;
        if (!snake.alive)
            continue;
        snake.vacated.reset();
        if (snake.resting > 0)
            --snake.resting;
        else
            moves_.push_back({.snake = index, .from = field_.headOf(index)});
    }
    // Draw random numbers in the order of the heads' cells, so that player order has no effect.
    std::ranges::sort(moves_, {}, &Move::from);
    for (Move& move : moves_) {
        const Snake& snake = snakes()[move.snake];
        move.to = step(move.snake, snake.heading);
        if (move.to == Terrain::anywhere)
            move.to = randomLanding(snake.heading);
        const auto item = move.to == Terrain::blocked ? std::nullopt : itemAt(move.to);
        // Fruit unlocked under a tail is not eaten, or the tail would stay and kill its follower.
        move.eats = item && isEdible(*item) && occupant(move.to) == nobody;
        move.grows = snake.growth > 0 || (move.eats && rules().mealOf(*item).growth > 0);
    }
    for (Move& move : moves_)
        if (const Move* partner = moveOf(snakes()[move.snake].partner))
            move.grows = move.grows || partner->grows;
}

Spot World::randomLanding(Direction heading) {
    // Nobody can react in one tick, so look for a landing with two clear steps ahead of it.
    constexpr int attempts = 8;
    const auto isClear = [this](Spot spot) { return spot >= 0 && vacantIn(spot) == 0; };
    Spot landing = Terrain::blocked;
    for (int attempt = 0; attempt < attempts && field_.free().count() > 0; ++attempt) {
        landing = field_.drawFrom(field_.free());
        const Spot ahead = terrain().step(landing, heading);
        if (isClear(ahead) && isClear(terrain().step(ahead, heading)))
            break;
    }
    return landing;
}

void World::judgeMoves() {
    for (Move& move : moves_) {
        move.crash = crashOf(move);
        move.struck = struckBy(move);
    }
    for (Move& move : moves_)
        if (const Move* partner = moveOf(snakes()[move.snake].partner); partner && !move.crash)
            move.crash = partner->crash;
    for (const Twist* twist : twists_)
        if (twist->bump)
            holdBack(*twist);
}

void World::holdBack(const Twist& cushion) {
    const auto crashes = [](const Move& move) { return move.crash.has_value(); };
    for (const Move& move : moves_)
        if (crashes(move))
            cushion.bump(field_, move.snake);
    // A tail that stays may be in the way of another head.
    if (std::erase_if(moves_, crashes) > 0)
        judgeMoves();
}

std::optional<Crash> World::crashOf(const Move& move) const {
    if (move.to == Terrain::blocked || field_.has(move.to, Bar::Stone) ||
        (field_.has(move.to, Bar::Door) && field_.machinery().shuttingTicks == 0))
        return Crash::Wall;
    if (field_.has(move.to, Bar::Patrol))
        return Crash::Patrol;
    if (field_.has(move.to, Bar::Toadstool))
        return Crash::Poison;
    if (headOnWith(move))
        return Crash::HeadOn;
    const int owner = occupant(move.to);
    if (owner == nobody)
        return std::nullopt;
    const bool isTail = terrain().spotOf(snakes()[owner].body.back().cell) == move.to;
    if (const Move* owners = moveOf(owner); isTail && owners && !owners->grows)
        return std::nullopt;
    return owner == move.snake ? Crash::Itself : Crash::OtherSnake;
}

const World::Move* World::headOnWith(const Move& move) const {
    for (const Move& other : moves_)
        if (other.snake != move.snake &&
            (other.to == move.to || (other.to == move.from && other.from == move.to)))
            return &other;
    return nullptr;
}

std::optional<int> World::struckBy(const Move& move) const {
    if (move.crash == Crash::HeadOn)
        return headOnWith(move)->snake;
    return move.crash == Crash::OtherSnake ? std::optional(occupant(move.to)) : std::nullopt;
}

const World::Move* World::moveOf(std::optional<int> snake) const {
    const auto move = snake ? std::ranges::find(moves_, *snake, &Move::snake) : moves_.end();
    return move == moves_.end() ? nullptr : &*move;
}

void World::makeMoves() {
    // Every cell is given up before any is entered, since a head may take the place of a tail.
    for (const Move& move : moves_) {
        if (move.crash) {
            field_.kill(move.snake);
            field_.report({.type = Event::Type::Died,
                           .snake = move.snake,
                           .cell = snakes()[move.snake].head(),
                           .crash = *move.crash,
                           .other = move.struck});
        } else if (!move.grows) {
            field_.dropTail(move.snake);
        }
    }
    std::erase_if(moves_, [](const Move& move) { return move.crash.has_value(); });
    for (const Move& move : moves_)
        advanceHead(move);
    for (const Move& move : moves_)
        if (move.eats && itemAt(move.to))
            eat(move.snake, move.to);
    // If two snakes enter one warp pair, both grow but only one eats, leaving a growth of -1.
    for (const Move& move : moves_)
        field_.snake(move.snake).growth = std::max(snakes()[move.snake].growth, 0);
}

void World::advanceHead(const Move& move) {
    Snake& snake = field_.snake(move.snake);
    auto way = terrain().portalAhead(terrain().cellOf(move.from), snake.heading);
    if (const Spot next = terrain().step(move.from, snake.heading); next >= 0 && next != move.to)
        way = terrain().cellOf(next);
    field_.advance(move.snake, move.to);
    snake.growth -= move.grows ? 1 : 0;
    if (way)
        field_.report({.type = Event::Type::Teleported,
                       .snake = move.snake,
                       .cell = snake.head(),
                       .portal = *way});
}

void World::eat(int snake, Spot spot) {
    field_.report({.type = Event::Type::Ate,
                   .snake = snake,
                   .cell = terrain().cellOf(spot),
                   .item = *itemAt(spot)});
    const PlacedItem item = spawner_.take(field_, spot);
    const Rules::Meal& meal = rules().mealOf(item.item);
    Snake& scorer = field_.snake(field_.ownerOf(snake));
    scorer.score += meal.points;
    scorer.fruit += meal.fruit;
    fruitEaten_ += meal.fruit;
    slowTicksLeft_ = std::max(slowTicksLeft_, meal.slowTicks);
    withPartner(field_, snake, [&](int eater) {
        field_.snake(eater).growth += meal.growth;
        for (int count = 0; count < meal.shrinkage && snakes()[eater].length() > 2; ++count)
            field_.dropTail(eater);
    });
    for (const Twist* twist : twists_)
        if (twist->afterMeal)
            twist->afterMeal(field_, snake, item);
}

} // namespace serpentine::snake
