#include "core/snake/bots/autopilot.h"

#include <algorithm>

namespace serpentine::snake {

Direction Autopilot::choose(const World& world) {
    const Terrain& terrain = world.terrain();
    const bool onStreets = streets_ && world.isPlain() && world.field().arena().aim != Aim::Exit;
    const auto next = onStreets ? nextOnStreets(world) : std::nullopt;
    if (!next)
        return bot_.choose(world, 0);
    const Spot head = terrain.spotOf(world.snakes().front().head());
    return *std::ranges::find(allDirections, *next,
                              [&](Direction heading) { return terrain.step(head, heading); });
}

std::optional<Spot> Autopilot::nextOnStreets(const World& world) {
    const Snake& snake = world.snakes().front();
    const Spot head = world.terrain().spotOf(snake.head());
    // Route planning relies on the tail moving, which it does not do while the snake grows.
    if (snake.growth > 0)
        return streets_->carries(snake) ? std::optional(streets_->onTour(head)) : std::nullopt;

    if (route_.empty() || head != expectedHead_ || snake.length() != expectedLength_) {
        route_.clear();
        if (!streets_->carries(snake))
            return std::nullopt;
        route_ = planRoute(*streets_, world);
        std::ranges::reverse(route_);
        expectedLength_ = snake.length();
    }
    // There is no route if there is no fruit, as when the body covers every cell that can bear it.
    if (route_.empty()) {
        const auto [round, out] = streets_->exits(head);
        const Spot onTour = streets_->onTour(head);
        const bool isNeck = snake.length() == 2 && world.occupant(onTour) != World::nobody;
        route_.push_back(world.vacantIn(onTour) <= 1 && !isNeck ? onTour : round + out - onTour);
    }
    expectedHead_ = route_.back();
    route_.pop_back();
    return expectedHead_;
}

} // namespace serpentine::snake
