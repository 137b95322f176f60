#include "resources/art/snake/snake_animator.h"

#include "core/snake/rules/world.h"

#include <QLineF>
#include <QtMath>

namespace serpentine {
namespace {

// In cells.
constexpr qreal bitingDistance = 2.3;
constexpr qreal digestedAfter = 12;
/// In degrees. The head snaps the rest of the way, so that a turn shows in its first frame.
constexpr qreal mostLag = 40;
// Rates per second.
constexpr qreal swallowedCells = 11;
constexpr qreal turnedDegrees = 600;
constexpr qreal mouthOpenings = 12;
constexpr qreal dazes = 0.9;

/// From the head to the nearest fruit.
std::optional<QLineF> sightOfFruit(const snake::Snake& snake, const snake::World& world) {
    std::optional<QLineF> nearest;
    for (const snake::PlacedItem& item : world.items()) {
        const QLineF sight(snake.head().x, snake.head().y, item.cell.x, item.cell.y);
        if ((item.item == snake::Item::Fruit || item.item == snake::Item::Golden) &&
            (!nearest || sight.length() < nearest->length()))
            nearest = sight;
    }
    return nearest;
}

qreal approached(qreal value, qreal goal, qreal step) {
    return std::clamp(goal, value - step, value + step);
}

} // namespace

void SnakeAnimator::follow(const snake::Snake& snake, const snake::World& world, Direction facing,
                           qreal seconds, bool calm) {
    const auto sight = snake.alive ? sightOfFruit(snake, world) : std::nullopt;
    const qreal gaze = sight ? std::remainder(sight->angleTo({{}, unitVector(facing)}), 360) : 0;
    if (calm) {
        *this = {};
        face_.gaze = gaze;
        return;
    }
    age_ += seconds;
    turnTo(facing, seconds);
    face_.gaze = gaze;
    const bool bites = (sight && sight->length() < bitingDistance && qAbs(gaze) < 50) ||
                       (!bulges_.empty() && bulges_.back().behindHead < 0);
    face_.mouth = approached(face_.mouth, bites ? 1 : 0, mouthOpenings * seconds);
    face_.tongue = snake.alive ? 4 * qCos(2.4 * age_) - 3 : 1;
    face_.blinks = snake.alive && snake.moved && std::fmod(age_, 3.7) > 3.58;
    face_.daze = snake.alive
                     ? std::nullopt
                     : std::optional(std::min(face_.daze.value_or(0) + dazes * seconds, 1.0));
    for (Bulge& bulge : bulges_) {
        bulge.behindHead += swallowedCells * seconds;
        bulge.size = 1 - bulge.behindHead / digestedAfter;
    }
    std::erase_if(bulges_, [](Bulge bulge) { return bulge.size <= 0; });
}

void SnakeAnimator::turnTo(Direction heading, qreal seconds) {
    const Direction before = std::exchange(heading_, heading).value_or(heading);
    const int quarters = static_cast<int>(before) - static_cast<int>(heading);
    const qreal lag = std::remainder(face_.lag + 90 * quarters, 360);
    face_.lag = approached(std::clamp(lag, -mostLag, mostLag), 0, turnedDegrees * seconds);
}

} // namespace serpentine
