#include "core/session/session.h"

#include "core/base/hash.h"
#include "core/base/random.h"

namespace serpentine {

bool Session::input(std::string_view action) {
    if (isOver() || !onInput(action))
        return false;
    inputs_.push_back({ticks_, std::string(action)});
    checksum_ = stableHash(action, Random::mixed(checksum_ + static_cast<std::uint64_t>(ticks_)));
    checksum_ = Random::mixed(checksum_ + static_cast<std::uint64_t>(score()));
    announce();
    return true;
}

void Session::tick() {
    if (isOver() || !clockRuns())
        return;
    duration_ += tickLength();
    ++ticks_;
    onTick();
    announce();
}

Recording Session::recording() const {
    return {setup_, inputs_, ticks_, score(), checksum_};
}

void Session::announce() {
    changed();
    if (isOver())
        ended();
}

} // namespace serpentine
