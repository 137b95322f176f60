#pragma once

#include "app/game/stage/status.h"
#include "app/settings/settings.h"

namespace serpentine {

namespace snake {
class SnakeSession;
}

/// The clock of Classic and Walled, for players who turn it on. It compares the time taken to eat
/// 25, 50 and 100 fruit with the player's fastest in the same score table.
class SplitClock : public QObject {
    Q_OBJECT

public:
    static Choice choice();

    /// A replay has the clock too, but no times to beat.
    SplitClock(const snake::SnakeSession& session, Settings& settings, bool isLive);

    QList<Readout> readouts() const;
    /// What to say of the split that the last fruit has just made, if it has made one.
    QString news() const;
    /// The last split is the player's fastest, and there was one to beat.
    bool isNewBest() const;

Q_SIGNALS:
    void changed();

private:
    void followSettings();
    std::optional<qint64> bestAt(std::size_t split) const;
    Readout readoutOf(std::size_t split) const;

    const snake::SnakeSession& session_;
    Settings& settings_;
    bool isOn_ = false;
    bool wantsBests_;
    QMap<QString, qint64> bests_; ///< In milliseconds, by figure.
};

} // namespace serpentine
