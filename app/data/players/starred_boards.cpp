#include "app/data/players/starred_boards.h"

#include "app/data/players/player.h"
#include "core/session/ranking.h"
#include "core/session/recording.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {

QString starredBoardOf(const Setup& setup, const ScoreTable& table) {
    if (table.mode == u"board") {
        const auto ranking = Ranking::fromKey(setup.game, setup.mode, table.variant.toStdString());
        return ranking ? Player::ownBoard(QString::fromStdString(ranking->term(ranked_by::board)))
                       : QString();
    }
    const QString folder = starredFolderOf(table.mode);
    const auto played = boardFromText(QString::fromStdString(setup.board));
    if (folder.isEmpty() || !played)
        return {};
    const QList<ShippedBoard> boards = openShippedBoards(folder);
    const qsizetype place = placeOfBoard(*played, boards);
    return place < 0 ? QString() : boards[place].id;
}

QString starredFolderOf(const QString& mode) {
    static const QMap<QString, QString> folders{{"journey", "journey"},
                                                {"puzzle", "puzzles"},
                                                {"challenge", "challenges"},
                                                {"campaign", "campaign"}};
    return folders.value(mode);
}

} // namespace serpentine
