#include "core/session/session.h"

#include "core/base/hash.h"
#include "core/base/random.h"

namespace serpentine {

bool Session::input(Action action) {
    if ((isOver() && !revives(action)) || !onInput(action))
        return false;
    if (records_) {
        inputs_.push_back({ticks_, std::string(action.name), action.seat});
        checksum_ = stableHash(actionText(action),
                               Random::mixed(checksum_ + static_cast<std::uint64_t>(ticks_)));
        checksum_ = Random::mixed(checksum_ + static_cast<std::uint64_t>(score()));
    }
    announce();
    return true;
}

void Session::tick() {
    if (isOver() || !clockRuns())
        return;
    const std::chrono::microseconds length = tickLength();
    duration_ += length;
    if (!isLeftToBots())
        timePlayed_ += length;
    ++ticks_;
    onTick(length);
    announce();
}

std::uint64_t Session::digest() const {
    StateHash hash;
    hash.add(ticks_, duration_);
    hashInto(hash);
    return hash.value();
}

Recording Session::recording() const {
    return {setup(), inputs_, ticks_, score(), checksum_};
}

void Session::announce() {
    changed();
    if (isOver())
        ended();
}

} // namespace serpentine
