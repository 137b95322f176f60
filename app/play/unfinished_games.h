#pragma once

#include "app/players/roster.h"
#include "core/base/result.h"
#include "core/session/recording.h"

#include <QDateTime>
#include <QHash>
#include <QThreadPool>
#include <QUuid>

#include <optional>

namespace serpentine {

/// Tells one game from every other, from its start to its row in the history.
struct Ticket {
    QString game;
    QString mode;
    QUuid id = QUuid::createUuid();
    bool ranked = true;
    QString owner; ///< A player's id; empty for whoever's turn it is.
    /// Who has the second seat and those after it; a guest's name is empty. `list` leaves them out.
    QStringList partners;
    /// Only for a game that ended earlier, and could not be stored then.
    std::optional<QDateTime> endedAt;
};

/// Games that can be continued: each is a replay file, named after its ticket.
class UnfinishedGames : public QObject {
    Q_OBJECT

public:
    explicit UnfinishedGames(const Roster& roster);

    /// Those of the current player. The game played last comes first.
    QList<Ticket> list();
    QString pathOf(const Ticket& ticket) const;
    Result<Recording, QString> load(const Ticket& ticket);

    /// Writes on another thread, in order, so that a slow disk costs no frame.
    void save(const Ticket& ticket, Recording recording);
    /// The recording that the game is played against stays beside it.
    void saveRival(const Ticket& ticket, Recording rival);
    std::optional<Recording> loadRival(const Ticket& ticket);
    /// Tries failed saves again and waits for all writes. Returns why a game is still not saved.
    std::optional<QString> flush();
    void remove(const Ticket& ticket);
    /// Keeps a file that cannot be continued, under a name that is not listed. Returns its path.
    QString setAside(const Ticket& ticket);

Q_SIGNALS:
    /// Once for each game and spell of trouble.
    void saveFailed(const QString& reason);

private:
    struct Unsaved {
        Recording recording;
        QString reason;
    };

    void write(const QString& path, const Recording& recording);

    const Roster& roster_;
    /// By path. It belongs to the writer's thread while that has work.
    QHash<QString, Unsaved> unsaved_;
    QThreadPool writer_{this};
};

} // namespace serpentine
