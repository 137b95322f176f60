#include "app/game/replay/moment_picker.h"

#include "core/session/playback.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

/// The position at which so many ticks have run, before the inputs that follow them.
std::int64_t positionAtTick(const Recording& recording, std::int64_t tick) {
    const auto& inputs = recording.inputs;
    return tick + (std::ranges::lower_bound(inputs, tick, {}, &Input::tick) - inputs.begin());
}

/// Where pieces move by themselves, it takes some seconds to see what is coming.
Moment runningMoment(const Playback& playback) {
    const Recording& recording = playback.recording();
    const Session& session = playback.session();
    const std::int64_t first =
        std::max<std::int64_t>(session.ticks() - 2500ms / session.tickLength(), 0);
    const std::int64_t last =
        std::min(session.ticks() + 1500ms / session.tickLength(), recording.ticks);
    Moment moment{positionAtTick(recording, first), playback.position(),
                  std::max(positionAtTick(recording, last), playback.position())};
    // It does not reach back into the round before.
    const auto& taken = session.inputs();
    for (auto count = std::ssize(taken); count > 0 && taken[count - 1].tick >= first; --count)
        if (taken[count - 1].action == nextAction)
            return {taken[count - 1].tick + count, moment.at, moment.until};
    return moment;
}

/// Where the game waits for moves, a moment has one move in it.
Moment waitingMoment(const Playback& playback) {
    const Recording& recording = playback.recording();
    const Session& session = playback.session();
    const auto taken = std::ssize(session.inputs());
    const std::int64_t earlier = taken > 1 ? recording.inputs[taken - 2].tick : 0;
    const std::int64_t later =
        taken < std::ssize(recording.inputs) ? recording.inputs[taken].tick : recording.ticks;
    const std::int64_t at = playback.position();
    const std::int64_t before = std::min(800ms / session.tickLength(), session.ticks() - earlier);
    const std::int64_t after = std::min(4s / session.tickLength(), later - session.ticks());
    return {std::max<std::int64_t>(at - 1 - before, 0), at, at + after};
}

} // namespace

Moment momentAt(const Playback& playback) {
    return playback.session().traits().realTime ? runningMoment(playback) : waitingMoment(playback);
}

const Moment* momentAround(const QList<Moment>& moments, std::int64_t position) {
    const auto next = std::ranges::upper_bound(moments, position, {}, &Moment::from);
    return next != moments.begin() && position <= std::prev(next)->until ? &*std::prev(next)
                                                                         : nullptr;
}

const Moment* bestOf(const QList<Moment>& moments) {
    return moments.isEmpty() ? nullptr : &*std::ranges::max_element(moments, {}, &Moment::worth);
}

void MomentPicker::add(QList<Moment>& ofItsKind, int worth, const QString& text) const {
    // Some may turn out to be too near to better ones.
    constexpr int keptOfAKind = 4 * mostMoments;
    const auto place = std::ranges::upper_bound(ofItsKind, worth, std::greater(), &Moment::worth) -
                       ofItsKind.begin();
    if (place == keptOfAKind)
        return;
    Moment moment = momentAt(playback_);
    moment.text = text;
    moment.worth = worth;
    ofItsKind.insert(place, moment);
    if (ofItsKind.size() > keptOfAKind)
        ofItsKind.removeLast();
}

QList<Moment> MomentPicker::best() const {
    // Marks that were closer than this would cover each other on the narrowest bar.
    const std::int64_t apart = playback_.length() / 14;
    struct Kind {
        int appeal() const { return rest.isEmpty() ? -1 : rest.first().worth >> taken; }

        QList<Moment> rest;
        int taken = 0; ///< Each halves the appeal of the next.
    };
    QList<Kind> kinds;
    for (const auto& [id, moments] : byKind_)
        kinds.append({moments});

    QList<Moment> chosen;
    while (!kinds.isEmpty() && chosen.size() < mostMoments) {
        Kind& kind = *std::ranges::max_element(kinds, {}, &Kind::appeal);
        if (kind.appeal() < (chosen.isEmpty() ? 0 : notable))
            break;
        const Moment moment = kind.rest.takeFirst();
        if (std::ranges::none_of(chosen, [&](const Moment& other) {
                return std::abs(moment.at - other.at) <= apart ||
                       (moment.from < other.at && other.from < moment.at);
            })) {
            chosen << moment;
            ++kind.taken;
        }
    }
    std::ranges::sort(chosen, {}, &Moment::at);
    return chosen;
}

} // namespace serpentine
