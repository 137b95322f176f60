#pragma once

#include "app/game/stage/status.h"
#include "core/session/recording.h"

#include <QCoreApplication>

#include <memory>

namespace serpentine {

class Playback;
class Session;

/// A recording that is played against: it keeps step with a live game of the same deal.
class Ghost {
    Q_DECLARE_TR_FUNCTIONS(Ghost)

public:
    /// The recording must be valid.
    explicit Ghost(Recording recording);
    ~Ghost();

    const Recording& recording() const;
    const Session& session() const;
    QString name() const;

    /// Catches up with the live game: tick for tick if it is timed, and otherwise move for move.
    void follow(const Session& live);
    QList<Readout> readouts() const;

private:
    std::unique_ptr<Playback> playback_;
};

} // namespace serpentine
