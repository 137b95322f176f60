#include "app/play/unfinished_games.h"

#include "app/data/files/backup_folder.h"
#include "core/session/replay_text.h"
#include "resources/files/file_writing.h"
#include "resources/files/replay_file.h"

namespace serpentine {

QList<Ticket> UnfinishedGames::list() const {
    QList<Ticket> tickets;
    for (const UnfinishedGame& game : roster_.saves().data().unfinished)
        if (roster_.current().isCalled(game.player))
            tickets << Ticket{game.game, game.mode, game.id, game.ranked, game.startedAt};
    return tickets;
}

Result<UnfinishedGame, QString> UnfinishedGames::fetch(const Ticket& ticket) {
    const auto game = roster_.saves().unfinishedGame(ticket.id);
    if (!game)
        return game.error().message;
    if (!*game)
        return tr("It is no longer there.");
    return **game;
}

void UnfinishedGames::save(const Ticket& ticket, const Recording& recording, const Recording* rival,
                           const QDateTime& when) {
    const auto text = replayFileText(recording);
    if (!text) {
        if (std::exchange(tooLong_, ticket.id) != ticket.id)
            Q_EMIT saveFailed(text.error());
        return;
    }
    const UnfinishedGame game{.id = ticket.id,
                              .player = roster_.current().name,
                              .game = ticket.game,
                              .mode = ticket.mode,
                              .ranked = ticket.ranked,
                              .startedAt = ticket.startedAt,
                              .savedAt = when,
                              .recording = QString::fromStdString(*text),
                              .rival =
                                  rival ? QString::fromStdString(replayText(*rival)) : QString()};
    roster_.save({.saved = {{game.id, game}}});
}

void UnfinishedGames::remove(const Ticket& ticket) {
    roster_.saves().add({.dropped = {ticket.id}});
}

std::optional<QString> UnfinishedGames::setAside(const UnfinishedGame& game) {
    QString path =
        BackupFolder(roster_.folders()).damaged(game.id.toString(QUuid::WithoutBraces) + ".replay");
    makeFolder(roster_.folders().backups());
    if (writeText(path, game.recording.toStdString()))
        return std::nullopt;
    remove({.id = game.id});
    return path;
}

} // namespace serpentine
