#include "core/snake/bot_game.h"

#include "core/snake/autopilot.h"
#include "core/snake/problems.h"

#include <algorithm>

namespace serpentine::snake {

BotGame botGame(const Arena& arena, std::uint64_t seed, const BotGameOptions& options) {
    return botGameUnder(rulesFor(arena), arena, seed, options);
}

BotGame botGameUnder(const Rules& rules, const Arena& arena, std::uint64_t seed,
                     const BotGameOptions& options) {
    if (!isPlayable(arena))
        return {};
    const int snakes = std::clamp(options.snakes, 1, static_cast<int>(arena.starts.size()));
    World world(rules, arena, snakes, seed);
    Bot bot(options.strength.value_or(Strength::Hard), seed);
    std::optional<Autopilot> autopilot;
    if (snakes == 1 && !options.strength)
        autopilot.emplace(world.terrain(), seed);

    BotGame game;
    StallWatch watch;
    while (!world.isWon() && world.survivors() >= std::min(snakes, 2) &&
           world.ticks() < options.mostSteps && !watch.hasStalled(world) &&
           !(options.cancelled && options.cancelled())) {
        for (int snake = 0; snake < snakes; ++snake)
            if (world.snakes()[snake].alive)
                world.turn(snake, autopilot ? autopilot->choose(world) : bot.choose(world, snake));
        world.tick();
        for (const Event& event : world.events())
            if (event.type == Event::Type::Died)
                game.deaths.push_back(event.cell);
    }
    game.won = world.isWon();
    game.score = std::ranges::max_element(world.snakes(), {}, &Snake::score)->score;
    game.steps = world.ticks();
    return game;
}

bool StallWatch::hasStalled(const World& world) {
    constexpr int mostLaps = 8;
    int fruit = 0;
    for (const Snake& snake : world.snakes())
        fruit += snake.fruit;
    if (fruit != fruit_ || world.ticks() == 0) {
        fruit_ = fruit;
        fedAt_ = world.ticks();
    }
    return world.ticks() - fedAt_ > std::int64_t{mostLaps} * world.terrain().room();
}

} // namespace serpentine::snake
