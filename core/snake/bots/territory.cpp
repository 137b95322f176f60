#include "core/snake/bots/territory.h"

#include <algorithm>

namespace serpentine::snake {

const std::vector<Claim>& Territory::share(const Playfield& field, int most) {
    for (const Spot spot : queue_)
        marks_[spot] = {};
    queue_.clear();
    marks_.resize(field.terrain().size().area());
    claims_.assign(field.snakes().size(), {});
    for (int snake = 0; snake < std::ssize(claims_); ++snake)
        if (field.snakes()[snake].alive)
            spread(field, field.headOf(snake), {1, snake});

    for (int done = 0; done < std::ssize(queue_) && done < most; ++done) {
        const Spot spot = queue_[done];
        const auto [steps, snake] = marks_[spot];
        if (snake == Playfield::nobody)
            continue;
        Claim& claim = claims_[snake];
        ++claim.cells;
        claim.followsABody = claim.followsABody || field.occupant(spot) != Playfield::nobody;
        if (const auto item = field.itemAt(spot); item && isEdible(*item))
            claim.toItem = std::min(claim.toItem, steps);
        spread(field, spot, {steps + 1, snake});
    }
    return claims_;
}

void Territory::spread(const Playfield& field, Spot from, Mark mark) {
    for (const Direction heading : allDirections) {
        const Spot spot = field.terrain().step(from, heading);
        if (spot < 0)
            continue;
        Mark& there = marks_[spot];
        if (there.steps == 0 && field.vacantIn(spot) <= mark.steps) {
            there = mark;
            queue_.push_back(spot);
        } else if (there.steps == mark.steps && there.snake != mark.snake) {
            there.snake = Playfield::nobody;
        }
    }
}

} // namespace serpentine::snake
