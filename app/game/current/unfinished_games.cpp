#include "app/game/current/unfinished_games.h"

#include "app/data/files/backup_folder.h"
#include "core/session/replay_text.h"
#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"
#include "resources/files/replay_file.h"
#include "resources/files/words/table_words.h"

namespace serpentine {

QList<GameMeta> UnfinishedGames::list() const {
    QList<GameMeta> metas;
    for (const UnfinishedGame& game : roster_.saves().data().unfinished)
        if (roster_.current().isCalled(game.player))
            metas << GameMeta{game.game, game.mode, game.id, game.ranked, game.startedAt};
    return metas;
}

Result<UnfinishedGame, QString> UnfinishedGames::fetch(const GameMeta& meta) const {
    const auto game = roster_.saves().unfinishedGame(meta.id);
    if (!game)
        return game.error().message;
    if (!*game)
        return tr("It is no longer there.");
    return **game;
}

std::optional<Setup> UnfinishedGames::setupOf(const GameMeta& meta) const {
    if (const auto saved = fetch(meta))
        if (const auto recording = recordingFromText(saved->recording))
            return recording->setup;
    return std::nullopt;
}

QString UnfinishedGames::boardTitleOf(const GameMeta& meta) const {
    const auto board = boardFromText(QString::fromStdString(setupOf(meta).value_or(Setup()).board));
    return TableWords::boardCalled(board ? boardTitle(*board) : QString());
}

void UnfinishedGames::save(const GameMeta& meta, const Recording& recording, const Recording* ghost,
                           const QDateTime& when) {
    const auto text = replayFileText(recording);
    if (!text) {
        if (std::exchange(tooLong_, meta.id) != meta.id)
            Q_EMIT saveFailed(text.error());
        return;
    }
    const UnfinishedGame game{.id = meta.id,
                              .player = roster_.current().name,
                              .game = meta.game,
                              .mode = meta.mode,
                              .ranked = meta.ranked,
                              .startedAt = meta.startedAt,
                              .savedAt = when,
                              .recording = QString::fromStdString(*text),
                              .ghost =
                                  ghost ? QString::fromStdString(replayText(*ghost)) : QString()};
    roster_.save({.saved = {{game.id, game}}});
}

void UnfinishedGames::remove(const GameMeta& meta) {
    roster_.saves().add({.dropped = {meta.id}});
}

Result<QFileInfo, QString> UnfinishedGames::setAside(const UnfinishedGame& game) {
    const QString path =
        BackupFolder(roster_.folders()).damaged(game.id.toString(QUuid::WithoutBraces) + ".replay");
    makeFolder(roster_.folders().backups());
    if (const auto written = writeText(path, game.recording.toStdString()); !written)
        return written.error();
    remove({.id = game.id});
    return QFileInfo(path);
}

} // namespace serpentine
