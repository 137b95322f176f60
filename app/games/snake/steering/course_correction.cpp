#include "app/games/snake/steering/course_correction.h"

#include <algorithm>
#include <cmath>

namespace serpentine {
namespace {

/// In this time the head makes up half of its lag.
constexpr qreal halfLifeOfLag = 0.035;
constexpr qreal echoSeconds = 0.15;
constexpr qreal firstEchoOpacity = 0.6;

} // namespace

void CourseCorrection::follow(SnakePose& pose, bool underWay, qreal seconds) {
    lag_ *= std::exp2(-seconds / halfLifeOfLag);
    echoOpacity_ = std::max(echoOpacity_ - firstEchoOpacity * seconds / echoSeconds, 0.0);
    const auto placeIn = [](const auto& track, Cell cell) {
        return std::ranges::find(track, cell, &TrackCell::cell) - track.begin();
    };
    // A snake that was guessed right still lies where its head was.
    if (underWay && !last_.empty() &&
        placeIn(pose.track, last_.front().cell) == std::ssize(pose.track)) {
        const auto fork = std::ranges::find_if(last_, [&](const TrackCell& part) {
            return placeIn(pose.track, part.cell) < std::ssize(pose.track);
        });
        const bool joins = fork != last_.end();
        lag_ = joins ? static_cast<qreal>(placeIn(pose.track, fork->cell)) - pose.head : 0;
        echo_.assign(last_.begin(), joins ? fork + 1 : fork);
        echoHead_ = std::min(lastHead_, static_cast<qreal>(echo_.size() - 1));
        echoOpacity_ = firstEchoOpacity;
    }
    pose.head += underWay ? std::clamp(lag_, 0.0, std::max(pose.tail - pose.head, 0.0)) : 0;
    last_.assign(pose.track.begin(), underWay ? pose.track.end() : pose.track.begin());
    lastHead_ = pose.head;
}

SnakePose CourseCorrection::echo() const {
    if (echoOpacity_ == 0)
        return {};
    return {echo_, echoHead_, static_cast<qreal>(echo_.size() - 1), echo_.front().entered};
}

} // namespace serpentine
