#include "app/game/current/ghost.h"

#include "app/data/players/present_names.h"
#include "core/session/playback.h"

namespace serpentine {

Ghost::Ghost(Recording recording)
    : playback_(std::make_unique<Playback>(*Playback::start(std::move(recording)))) {}

Ghost::~Ghost() = default;

const Recording& Ghost::recording() const {
    return playback_->recording();
}

const Session& Ghost::session() const {
    return playback_->session();
}

QString Ghost::name() const {
    const QString name = namesIn(recording()).first();
    return name.isEmpty() ? tr("Rival") : name;
}

void Ghost::follow(const Session& live) {
    const auto movesOf = [](const Session& game) { return game.figures()["moves"]; };
    // The ghost's first move comes at the same tick as the player's, and must not come before it.
    const auto isBehind = [&] {
        if (!live.traits().timed)
            return !playback_->nextIsInput() || movesOf(session()) < movesOf(live);
        return session().ticks() < live.ticks() ||
               (playback_->nextIsInput() && !live.inputs().empty());
    };
    while (!playback_->atEnd() && isBehind())
        playback_->advance();
}

QList<Readout> Ghost::readouts() const {
    return {{.label = name(), .value = localNumber(session().score())},
            {.label = tr("Score to beat"), .value = localNumber(recording().score)}};
}

} // namespace serpentine
