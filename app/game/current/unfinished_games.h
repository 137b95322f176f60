#pragma once

#include "app/data/players/roster.h"
#include "core/base/result.h"
#include "core/session/recording.h"

namespace serpentine {

/// Tells one game from every other, from its start to its row in the history.
struct GameMeta {
    QString game;
    QString mode;
    QUuid id = QUuid::createUuid();
    bool ranked = true;
    QDateTime startedAt; ///< As in a GameRecord.
    /// Who has the second seat and those after it; a guest's name is empty. `list` leaves them out.
    QStringList partners;
    /// Only for a game that ended earlier, and was not stored then.
    std::optional<QDateTime> endedAt;
};

/// The current player's games that can be continued.
class UnfinishedGames : public QObject {
    Q_OBJECT

public:
    explicit UnfinishedGames(Roster& roster) : roster_(roster) {}

    /// The game played last comes first.
    QList<GameMeta> list() const;
    /// With its recordings, or why the store cannot give it.
    Result<UnfinishedGame, QString> fetch(const GameMeta& meta);

    /// `ghost` is the recording that the game is played against, if any.
    void save(const GameMeta& meta, const Recording& recording, const Recording* ghost = nullptr,
              const QDateTime& when = QDateTime::currentDateTime());
    void remove(const GameMeta& meta);
    /// Moves a game that cannot be continued to a file. Returns its path.
    Result<QFileInfo, QString> setAside(const UnfinishedGame& game);

Q_SIGNALS:
    /// Once for each game that has grown too long to be saved.
    void saveFailed(const QString& reason);

private:
    Roster& roster_;
    QUuid tooLong_;
};

} // namespace serpentine
