#pragma once

#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/players/player_changes.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/release_folder.h"

namespace serpentine::samples {

/// All that a store's players have, as lines that do not depend on ids or on order.
inline QStringList linesOf(const Store& store) {
    QStringList lines;
    must(store.games().forEach({}, {}, [&](const GameRecord& game) {
        lines << QStringList{"game", game.player, game.id.toString(),
                             QString::number(game.assisted), must(store.games().recording(game.id))}
                     .join(u' ');
    }));
    const PlayerData data = must(store.playerData());
    for (const Player& person : data.players)
        for (const QVariantMap values = person.values();
             const auto& [key, value] : values.asKeyValueRange())
            lines << person.name + ' ' + key + '=' + value.toStringList().join(u',');
    for (const UnfinishedGame& listed : data.unfinished) {
        const UnfinishedGame game = must(store.unfinishedGame(listed.id)).value();
        lines << game.player + " unfinished " + game.id.toString() + game.recording + game.ghost;
    }
    for (const auto boards = filesUnder(store.folders().boards());
         const auto& [name, content] : boards.asKeyValueRange())
        lines << "board " + name + ' ' + content;
    lines.sort();
    return lines;
}

/// Each player's name and stars, such as "Ana 4".
inline QStringList starsIn(const Store& store) {
    QStringList stars;
    for (const Player& player : must(store.playerData()).players)
        stars << player.name + ' ' + QString::number(player.totalStars());
    return stars;
}

/// A data folder with its store open.
template <typename Folder = ScratchFolder>
struct Home {
    PlayerData data() const { return must(store.playerData()); }
    Player player(const QString& name) const { return players::require(data(), name); }
    QStringList contents() const { return linesOf(store); }

    void add(const QString& name) { must(store.apply({.newPlayers = {Player::newcomer(name)}})); }
    void award(const QString& name, const Marks& marks) {
        must(store.apply({.won = {{name, marks}}}));
    }
    /// Adds a game of Zen that could be continued.
    QUuid leaveUnfinished(const QString& name) {
        const UnfinishedGame game{.id = QUuid::createUuid(),
                                  .player = name,
                                  .game = "gems",
                                  .mode = "zen",
                                  .savedAt = minute(0),
                                  .recording = "of " + name};
        must(store.apply({.saved = {{game.id, game}}}));
        return game.id;
    }
    Restored restore(const QString& path) { return must(backups::restore(store, path)); }

    Folder folder;
    UserFolders folders{folder.path()};
    Store store = openStore(folder.path());
};

} // namespace serpentine::samples
