#include "core/snake/bots/bot.h"

#include "core/snake/bots/opponents.h"

#include <algorithm>
#include <tuple>

namespace serpentine::snake {
namespace {

/// The largest enclosed space, in cells, that Medium recognises as a trap.
constexpr int mediumSight = 40;
/// Bounds Hard's work on a large arena.
constexpr int territorySight = 1200;
/// What it is worth to Hard, in cells, to be the first that can get to an item.
constexpr int claimCells = 200;
/// Hard ignores items while its territory is below this plus twice its length, up to the maximum.
constexpr int leastElbowRoom = 40;
constexpr int mostElbowRoom = 150;
/// Easy goes straight on without looking on one tick in this many.
constexpr int easyLapse = 16;

/// With a habit, variants, patrols or doors, a bot ignores items on one tick in this many. It could
/// otherwise circle for ever round a fruit that its own body or another head makes unsafe to eat.
constexpr int wanderOdds = 64;

int appetite(int stepsToItem) {
    return -std::min(stepsToItem, 2 * largestSide * largestSide) * cellsPerStep;
}

} // namespace

Direction Bot::choose(const World& world, int snake) {
    if (world.field().arena().variants.has(Variant::Fog))
        return chooseSeeingAll(fogView_.of(world, snake), snake);
    return chooseSeeingAll(world, snake);
}

Direction Bot::chooseSeeingAll(const World& world, int snake) {
    const Snake& self = world.snakes()[snake];
    Random random =
        Random::stream(seed_, static_cast<std::uint64_t>(world.ticks() * mostSnakes + snake));
    if (self.resting > 0 || (strength_ == Strength::Easy && random.below(easyLapse) == 0))
        return self.heading;
    const Leanings leanings = habit_ ? habit_->leanings(world, snake, strength_) : Leanings{};
    const std::vector<Direction> steps = rankSteps(world, snake, leanings, random);
    if (steps.empty())
        return self.heading;
    if (strength_ == Strength::Expert && world.survivors() > 1 && !self.partner)
        return duellist_.choose(world, snake, steps, leanings);
    if (strength_ < Strength::Hard || !world.hasMovingHazards() || steps.size() == 1)
        return steps.front();
    const auto safe = std::ranges::find_if(
        steps, [&](Direction heading) { return foresight_.survives(world, snake, heading); });
    return safe == steps.end() ? steps.front() : *safe;
}

std::vector<Direction> Bot::rankSteps(const World& world, int snake, const Leanings& leanings,
                                      Random& random) {
    // Straight runs look purposeful; an occasional swerve breaks a loop that leads to no fruit.
    const bool swerves = random.below(8) == 0;
    const bool wanders = (world.hasMovingHazards() || habit_) && random.below(wanderOdds) == 0;
    using Option = std::pair<std::tuple<Merit, bool, int>, Direction>;
    std::vector<Option> options;
    for (const Direction heading : allDirections) {
        auto merit = judgeWithPartner(world, snake, heading);
        if (!merit)
            continue;
        if (merit->safety == Safety::Safe)
            merit->promise = wanders ? 0 : merit->promise + table::rowOf(leanings, heading);
        const bool straight = !swerves && heading == world.snakes()[snake].heading;
        options.push_back({{*merit, straight, random.below(1024)}, heading});
    }
    std::ranges::stable_sort(options, std::greater{}, &Option::first);
    std::vector<Direction> steps(options.size());
    std::ranges::transform(options, steps.begin(), &Option::second);
    return steps;
}

std::optional<Bot::Merit> Bot::judgeStep(const World& world, int snake, Direction heading) {
    const Spot first = world.step(snake, heading);
    if (!world.snakes()[snake].canHead(heading) || !world.isClearNext(first))
        return std::nullopt;
    return judge(world, snake, first);
}

/// Rates a step for a snake and its reflection: the better rating if both are safe, else the worse.
std::optional<Bot::Merit> Bot::judgeWithPartner(const World& world, int snake, Direction heading) {
    const auto own = judgeStep(world, snake, heading);
    const auto partner = world.snakes()[snake].partner;
    if (!own || !partner)
        return own;
    const auto other = judgeStep(world, *partner, opposite(heading));
    const Spot first = world.step(snake, heading);
    if (!other || (first >= 0 && first == world.step(*partner, opposite(heading))))
        return std::nullopt;
    return std::min(own->safety, other->safety) == Safety::Safe ? std::max(own, other)
                                                                : std::min(own, other);
}

Bot::Merit Bot::judge(const World& world, int snake, Spot first) {
    // A random portal counts as safe, but as far from any item.
    if (first == Terrain::anywhere)
        return {Safety::Safe, appetite(world.terrain().room())};
    switch (strength_) {
    case Strength::Easy:
        return {Safety::Safe, appetite(scout_.alone(world, snake, first, 0).toItem)};
    case Strength::Medium: return judgeMedium(world, snake, first);
    case Strength::Hard:
    case Strength::Expert: break;
    }
    return judgeHard(world, snake, first);
}

Bot::Merit Bot::judgeMedium(const World& world, int snake, Spot first) {
    const int needed = std::min(2 * world.snakes()[snake].length(), mediumSight);
    const Survey open = scout_.alone(world, snake, first, needed);
    if (open.room < needed)
        return {Safety::Doomed, open.room};
    if (opponentCanEnter(world, snake, first))
        return {Safety::HeadOn, open.room};
    return {Safety::Safe, appetite(open.toItem)};
}

Bot::Merit Bot::judgeHard(const World& world, int snake, Spot first) {
    const int length = world.snakes()[snake].length();
    const Survey open = scout_.alone(world, snake, first, 0);
    if (!open.escapes && open.room < length)
        return {Safety::Doomed, open.room};
    if (opponentCanEnter(world, snake, first))
        return {Safety::HeadOn, open.room};
    if (!open.escapes)
        return {Safety::Trapped, open.room};
    if (world.survivors() == 1 || world.snakes()[snake].partner)
        return {Safety::Safe, appetite(open.toItem)};

    const Survey own = scout_.contested(world, snake, first, territorySight);
    if (own.room < std::min(2 * length + leastElbowRoom, mostElbowRoom))
        return {Safety::Cramped, own.room};
    // An item that another snake will reach first attracts the bot only weakly.
    const int hunger =
        own.toItem == Survey::never ? appetite(open.toItem) / 4 - claimCells : appetite(own.toItem);
    return {Safety::Safe, hunger + own.room - own.opponentRoom};
}

} // namespace serpentine::snake
