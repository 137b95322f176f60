#include "app/play/rival.h"

#include "app/data/player.h"
#include "core/session/playback.h"

namespace serpentine {

Rival::Rival(Recording recording)
    : playback_(std::make_unique<Playback>(*Playback::start(std::move(recording)))) {}

Rival::~Rival() = default;

const Recording& Rival::recording() const {
    return playback_->recording();
}

const Session& Rival::session() const {
    return playback_->session();
}

QString Rival::name() const {
    const QString name = QString::fromStdString(recording().player).simplified();
    return name.isEmpty() ? tr("Rival") : name.left(Player::longestName);
}

void Rival::follow(const Session& live, bool byClock) {
    const auto movesOf = [](const Session& game) { return game.figures()["moves"]; };
    // The rival's first move comes at the same tick as the player's, and must not come before it.
    const auto isBehind = [&] {
        if (!byClock)
            return !playback_->nextIsInput() || movesOf(session()) < movesOf(live);
        return session().ticks() < live.ticks() ||
               (playback_->nextIsInput() && !live.inputs().empty());
    };
    while (!playback_->atEnd() && isBehind())
        playback_->advance();
}

QList<Readout> Rival::readouts() const {
    return {{name(), localNumber(session().score())},
            {.label = tr("To beat"), .value = localNumber(recording().score), .minor = true}};
}

} // namespace serpentine
