#pragma once

#include "app/data/players/roster.h"
#include "core/base/result.h"
#include "core/session/recording.h"

namespace serpentine {

/// Identifies one game, from its start until it becomes a row in the history.
struct GameMeta {
    QString game;
    QString mode;
    QUuid id = QUuid::createUuid();
    bool ranked = true;
    QDateTime startedAt; ///< As in a GameRecord.
    /// Player names from the second seat on; a guest's is empty. `list` does not fill these in.
    QStringList partners;
    /// Set only for a game that ended earlier but was not stored then.
    std::optional<QDateTime> endedAt;
};

/// The current player's games that can be continued.
class UnfinishedGames : public QObject {
    Q_OBJECT

public:
    explicit UnfinishedGames(Roster& roster) : roster_(roster) {}

    /// The game played last comes first.
    QList<GameMeta> list() const;
    /// Returns the saved game with its recordings, or an error message.
    Result<UnfinishedGame, QString> fetch(const GameMeta& meta) const;
    /// Nothing if the game cannot be read.
    std::optional<Setup> setupOf(const GameMeta& meta) const;
    /// What the game's board is called, in the user's language.
    QString boardTitleOf(const GameMeta& meta) const;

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
