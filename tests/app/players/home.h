#pragma once

#include "app/players/household.h"
#include "tests/app/scores/sample_games.h"
#include "tests/support/release_folder.h"

namespace serpentine::samples {

/// A data folder with its store open.
template <typename Folder = ScratchFolder>
struct Home {
    Household household() { return {folders, store}; }
    Player player(const QString& name) const { return *Roster(folders).find(name); }

    /// Adds a game of Zen that could be continued.
    void leaveUnfinished(const QString& name) const {
        const QDir shelf = folders.unfinished(player(name).id);
        shelf.mkpath(".");
        write(shelf.filePath("gems.zen." + QUuid::createUuid().toString(QUuid::WithoutBraces) +
                             ".ranked.replay"),
              "of " + name.toUtf8());
    }

    /// All that its players have, as lines that do not depend on ids or on order.
    QStringList contents() const {
        QStringList lines;
        must(store.forEach({}, {}, [&](const GameRecord& game) {
            lines << QStringList{"game", game.player, game.id.toString(),
                                 QString::number(game.assisted), must(store.recording(game.id))}
                         .join(u' ');
        }));
        for (const Roster roster(folders); const Player& person : roster.players()) {
            for (const QVariantMap values = person.values();
                 const auto& [key, value] : values.asKeyValueRange())
                lines << person.name + ' ' + key + '=' + value.toStringList().join(u',');
            for (const QFileInfo& file : folders.unfinished(person.id).entryInfoList(QDir::Files))
                lines << person.name + " unfinished " + file.fileName() +
                             contentsOf(file.filePath());
        }
        for (const auto boards = filesUnder(folders.boards());
             const auto& [name, content] : boards.asKeyValueRange())
            lines << "board " + name + ' ' + content;
        lines.sort();
        return lines;
    }

    Folder folder;
    UserFolders folders{folder.path()};
    ScoreStore store = must(ScoreStore::open(folder.path()));
};

} // namespace serpentine::samples
