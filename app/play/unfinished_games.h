#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"

#include <QDir>
#include <QThreadPool>
#include <QUuid>

#include <memory>

namespace serpentine {

class Session;

/// Tells one game from every other, from its start to its row in the history.
struct Ticket {
    QString game;
    QString mode;
    QUuid id = QUuid::createUuid();
    bool ranked = true;
};

/// Games that can be continued: each is a replay file, named after its ticket.
class UnfinishedGames : public QObject {
    Q_OBJECT

public:
    explicit UnfinishedGames(const QString& folder);

    /// The game played last comes first.
    QList<Ticket> list();
    QString pathOf(const Ticket& ticket) const;
    /// The game where it was left, or why it cannot be had.
    Result<std::unique_ptr<Session>, QString> load(const Ticket& ticket) const;

    /// Writes on another thread, in order, so that a slow disk costs no frame.
    void save(const Ticket& ticket, Recording recording);
    void remove(const Ticket& ticket);
    /// Keeps a file that cannot be continued, under a name that is not listed. Returns its path.
    QString setAside(const Ticket& ticket);

Q_SIGNALS:
    void saveFailed(const QString& reason);

private:
    QDir folder_;
    QThreadPool writer_{this};
};

} // namespace serpentine
