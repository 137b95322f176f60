#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// The ends are not swapped if the tail can reach fewer free cells than this: the snake would die.
constexpr int leastRoom = 12;

bool hasRoomBehind(const Playfield& field, int snake) {
    const Terrain& terrain = field.terrain();
    std::vector<Spot> room{terrain.spotOf(field.snakes()[snake].body.back().cell)};
    for (std::size_t done = 0; done < room.size() && std::ssize(room) <= leastRoom; ++done)
        for (const Direction way : allDirections)
            if (const Spot next = terrain.step(room[done], way);
                next >= 0 && field.vacantIn(next) == 0 && std::ranges::count(room, next) == 0)
                room.push_back(next);
    return std::ssize(room) > leastRoom;
}

void swapEnds(Playfield& field, int snake, const PlacedItem& item) {
    // A snake and its reflection that eat at once swap once.
    bool swaps = item.item == Item::Fruit && field.snakes()[snake].moved;
    withPartner(field, snake, [&](int eater) { swaps = swaps && hasRoomBehind(field, eater); });
    if (!swaps)
        return;
    withPartner(field, snake, [&field](int eater) {
        field.reverse(eater);
        field.report(
            {.type = Event::Type::Reversed, .snake = eater, .cell = field.snakes()[eater].head()});
    });
    pauseAfterJump(field, snake);
}

} // namespace

/// Each fruit makes the tail the head, unless the tail is boxed in.
const Twist twists::twin{.afterMeal = swapEnds};

} // namespace serpentine::snake
