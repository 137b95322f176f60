#include "core/snake/bots/duellist.h"

#include "core/snake/bots/opponents.h"
#include "core/snake/bots/ways.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

constexpr int deepest = 8;
/// One ply of three steps and three replies.
constexpr int fewestNodes = 9;
constexpr int mostCellsAppraised = 1200;

// In cells of territory.
constexpr int victory = 1'000'000;
constexpr int bothDead = -2000;
constexpr int boxedIn = 3000;
/// A snake wants its length plus this many cells of territory; each missing cell is penalised.
constexpr int spareCells = 40;
constexpr int perMissingCell = 10;
/// A short snake can corner nobody, so until it is grown it goes for fruit above all.
constexpr int grownLength = 30;
constexpr int perStepWhenHungry = 24;
constexpr int perStepWhenGrown = 6;
// In steps.
constexpr int farthestItem = 20;
constexpr int perPlyFed = 4;
/// Two wary snakes can circle a fruit by a wall for ever, so the bot periodically takes more risk.
constexpr int ticksBetweenDashes = 128;
constexpr int dashTicks = 24;
constexpr int boldness = 5;

int worthOf(const Snake& snake, const Claim& claim) {
    const int shortfall = claim.followsABody ? 0 : std::max(snake.length() - claim.cells, 0);
    return claim.cells - (shortfall > 0 ? boxedIn + shortfall : 0);
}

} // namespace

Direction Duellist::choose(const World& world, int snake, std::span<const Direction> options,
                           const Leanings& leanings) {
    nodes_ = 0;
    const auto opponent = nearestOpponent(world, snake);
    budget_ = budgetInCells / world.terrain().size().area();
    if (!opponent || options.size() == 1 || budget_ < fewestNodes)
        return options.front();
    snake_ = snake;
    opponent_ = *opponent;
    line_.resize(deepest + 1, world);
    line_.front() = world;
    line_.front().hideFutureSpawns();

    std::vector<Direction> order(options.begin(), options.end());
    for (depth_ = 1; depth_ <= deepest; ++depth_) {
        int best = -2 * victory;
        for (auto option = order.begin(); option != order.end(); ++option) {
            const int leaning = table::rowOf(leanings, *option);
            const auto value = valueOfStep(0, *option, best - leaning, 2 * victory);
            if (!value)
                return order.front();
            if (*value + leaning > best) {
                best = *value + leaning;
                std::rotate(order.begin(), option, option + 1);
            }
        }
    }
    return order.front();
}

std::optional<int> Duellist::valueOfStep(int ply, Direction heading, int alpha, int beta) {
    const World& now = line_[ply];
    for (const Direction reply : Ways(now, opponent_)) {
        if (nodes_ == budget_)
            return std::nullopt;
        ++nodes_;
        World& next = line_[ply + 1];
        next = now;
        for (int other = 0; other < std::ssize(now.snakes()); ++other)
            if (other != snake_ && other != opponent_)
                next.turn(other, *Ways(now, other).begin());
        next.turn(snake_, heading);
        next.turn(opponent_, reply);
        next.tick();
        const auto value = valueOf(ply + 1, alpha, beta);
        if (!value)
            return std::nullopt;
        beta = std::min(beta, *value);
        if (beta <= alpha)
            break;
    }
    return beta;
}

std::optional<int> Duellist::valueOf(int ply, int alpha, int beta) {
    const World& world = line_[ply];
    if (!world.snakes()[snake_].alive)
        return world.survivors() == 0 ? bothDead : ply - victory;
    if (world.survivors() == 1)
        return victory - ply;
    if (ply == depth_)
        return appraise(world);
    for (const Direction heading : Ways(world, snake_)) {
        const auto value = valueOfStep(ply, heading, alpha, beta);
        if (!value)
            return std::nullopt;
        alpha = std::max(alpha, *value);
        if (alpha >= beta)
            break;
    }
    return alpha;
}

int Duellist::appraise(const World& world) {
    const std::vector<Claim>& claims = territory_.share(world.field(), mostCellsAppraised);
    const Snake& self = world.snakes()[snake_];
    const Snake& opponent = world.snakes()[opponent_];
    const int rivalWorth = opponent.alive ? worthOf(opponent, claims[opponent_]) : -boxedIn;
    const Claim& own = claims[snake_];
    const Snake& atRoot = line_.front().snakes()[snake_];
    // Scoring must be worth more than being next to an item, and more the sooner it happens, or the
    // snake would put off eating for ever.
    int stepsGained =
        farthestItem * (self.score - atRoot.score) - std::min(own.toItem, farthestItem);
    for (int ply = 1; ply <= depth_; ++ply)
        stepsGained += perPlyFed * (line_[ply].snakes()[snake_].score - atRoot.score);
    const bool hungry = atRoot.length() < grownLength || atRoot.comesBack;
    if (line_.front().ticks() % ticksBetweenDashes >= ticksBetweenDashes - dashTicks)
        stepsGained *= boldness;
    // Trapping the opponent is never worth as much as staying safe.
    return worthOf(self, own) - std::max(rivalWorth, -boxedIn / 2) -
           perMissingCell * std::max(self.length() + spareCells - own.cells, 0) +
           stepsGained * (hungry ? perStepWhenHungry : perStepWhenGrown);
}

} // namespace serpentine::snake
