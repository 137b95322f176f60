#include "core/snake/bot_game.h"

#include "core/snake/autopilot.h"
#include "core/snake/match_arena.h"
#include "core/snake/problems.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace serpentine::snake {

BotGame botGame(const Arena& arena, std::uint64_t seed, const BotGameOptions& options) {
    return botGameUnder(rulesFor(arena), arena, seed, options);
}

BotGame botGameUnder(const Rules& rules, const Arena& arena, std::uint64_t seed,
                     const BotGameOptions& options) {
    if (!isPlayable(arena))
        return {};
    const int snakes = std::clamp(options.snakes, 1, static_cast<int>(arena.starts.size()));
    Arena played = snakes > 1 ? asMatchArena(arena) : arena;
    played.fruitGoal = arena.fruitGoal;
    World world(rules, played, snakes, seed);
    Bot bot(options.strength.value_or(Strength::Hard), seed);
    Bot rivals(arena.rivalStrength, seed);
    std::optional<Autopilot> autopilot;
    if (snakes == 1 && !options.strength)
        autopilot.emplace(world.terrain(), seed);
    const auto headingOf = [&](int snake) {
        if (snake >= snakes)
            return rivals.choose(world, snake);
        return autopilot ? autopilot->choose(world) : bot.choose(world, snake);
    };
    const auto goesOn = [&] {
        return (snakes > 1 ? world.survivors() > 1 : world.snakes().front().alive) &&
               !world.isWon() && !world.isOutOfSteps();
    };

    BotGame game;
    StallWatch watch;
    while (goesOn() && world.ticks() < options.mostSteps && !watch.hasStalled(world) &&
           !(options.cancelled && options.cancelled())) {
        for (int index = 0; index < std::ssize(world.snakes()); ++index)
            if (world.snakes()[index].alive && !world.snakes()[index].isReflection)
                world.turn(index, headingOf(index));
        world.tick();
        for (const Event& event : world.events())
            if (event.type == Event::Type::Died && event.snake < snakes)
                game.deaths.push_back(event.cell);
    }
    game.won = world.isWon();
    game.score = std::ranges::max(world.snakes() | std::views::take(snakes) |
                                  std::views::transform(&Snake::score));
    game.steps = world.ticks();
    return game;
}

BotRound botRound(const Arena& arena, std::span<const Strength> seats, std::uint64_t seed) {
    World world(secondRules, asMatchArena(arena), static_cast<int>(seats.size()), seed);
    std::vector<Bot> bots;
    for (const Strength strength : seats)
        bots.emplace_back(strength, seed);
    for (StallWatch watch; world.survivors() > 1 && !world.isWon() && !watch.hasStalled(world);) {
        for (int seat = 0; seat < std::ssize(bots); ++seat)
            if (world.snakes()[seat].alive)
                world.turn(seat, bots[seat].choose(world, seat));
        world.tick();
    }
    BotRound round{.steps = world.ticks()};
    if (world.survivors() == 1)
        round.winner =
            std::ranges::find(world.snakes(), true, &Snake::alive) - world.snakes().begin();
    return round;
}

BotRound roundInRotation(const Arena& arena, std::span<const Strength> bots, int game,
                         std::uint64_t seed) {
    const auto count = static_cast<int>(bots.size());
    std::vector<Strength> seats(bots.begin(), bots.end());
    std::ranges::rotate(seats, seats.begin() + game % count);
    BotRound round = botRound(arena, seats, seed);
    if (round.winner)
        round.winner = (*round.winner + game) % count;
    return round;
}

bool StallWatch::hasStalled(const World& world) {
    constexpr std::int64_t mostHungryLaps = 8;
    constexpr std::int64_t mostLapsAtOneLength = 160;
    const Arena& arena = world.field().arena();
    int fruit = 0;
    int length = 0;
    // An arena's rivals may eat for ever.
    for (const Snake& snake :
         world.snakes() | std::views::take(arena.rivals > 0 ? 1 : mostSnakes)) {
        fruit += snake.fruit;
        length = std::max(length, snake.length());
    }
    if (world.ticks() == 0)
        *this = {};
    if (std::exchange(fruit_, fruit) != fruit)
        fedAt_ = world.ticks();
    if (length > longest_ || (fedAt_ == world.ticks() && fruit < arena.fruitGoal))
        gainedAt_ = world.ticks();
    longest_ = std::max(longest_, length);
    const int lap = world.terrain().room();
    return arena.stepLimit == 0 && (world.ticks() - fedAt_ > mostHungryLaps * lap ||
                                    world.ticks() - gainedAt_ > mostLapsAtOneLength * lap);
}

} // namespace serpentine::snake
