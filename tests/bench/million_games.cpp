#include "tests/bench/million_games.h"

#include "app/data/sql/game_queries.h"
#include "app/data/upkeep.h"
#include "core/session/games.h"
#include "core/session/gems/duel_setup.h"
#include "core/session/snake/snake_setup.h"
#include "resources/files/shipped_boards.h"
#include "tests/support/played_games.h"
#include "tests/support/release_folder.h"

#include <QElapsedTimer>

namespace serpentine {
namespace {

/// What release 1's sample lacks: a game on each board of the Journey and the Campaign, about half
/// of them lost, and matches against bots and people. Each match has a time of its own.
QList<GameRecord> lossesAndMatches() {
    QList<GameRecord> games;
    std::uint64_t seed = 0;
    const auto add = [&](const Setup& setup, int people = 1) {
        games << botMatch(
            setup, QStringList{"Ana", "Rui", "Eva"}.first(people),
            QDateTime::fromSecsSinceEpoch(1'450'000'000).addMSecs(static_cast<qint64>(++seed)));
    };
    for (const auto& [game, mode] : {std::pair("gems", "journey"), {"snake", "campaign"}}) {
        for (const ShippedBoard& shipped : openShippedBoards(mode)) {
            add(currentSetup({game, 1, mode, seed, {}, boardText(shipped.board).toStdString()}));
            if (games.last().outcome == GameOutcome::Won)
                games.last().figures["stars"] = 1;
        }
    }
    for (const ShippedBoard& shipped : openShippedBoards("versus"))
        for (const snake::Lineup lineup : {snake::Lineup{1, 1, snake::Strength::Easy},
                                           {1, 3, snake::Strength::Medium, 1},
                                           {2, 0},
                                           {3, 1, snake::Strength::Easy, 1}})
            add(snake::matchOn(std::get<snake::Arena>(shipped.board), lineup, seed), lineup.people);
    for (const gems::DuelBot& bot : gems::ladder) {
        add(gems::setupOf({.bots = {nullptr, &bot}}, gems::Duel::design(), seed));
        add(gems::setupOf({}, gems::Duel::design(), seed), 2);
    }
    return games;
}

void fill(const ReleaseFolder& folder) {
    /// It shares no factor with the number of players, so that each of them plays everything.
    constexpr int turns = 25;
    const QList<GameRecord> added = lossesAndMatches();
    QList<QVariantList> rows;
    for (const GameRecord& game : added) {
        QVariantMap figures;
        for (const auto& [name, count] : game.figures.asKeyValueRange())
            figures.insert(name, count);
        rows.append({queries::idText(QUuid::createUuid()), game.table.game, game.table.mode,
                     game.table.variant, game.boardTitle, game.player, game.player.toLower(),
                     game.score, game.playedAt.toMSecsSinceEpoch(), game.durationMs,
                     jsonText(figures), game.recording});
    }
    Database(folder.filePath("scores.sqlite"), Database::Access::Write, {})
        .runForEach("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    folder.dropUnsavedWork();
    folder.multiplyGames(
        static_cast<int>(qsizetype{1'000'000} * turns / (qsizetype{16} * turns + added.size())),
        turns);
}

} // namespace

QDir million() {
    static const QTemporaryDir scratch;
    const QDir folder(qEnvironmentVariable("MILLION_DIR", scratch.filePath("million")));
    if (!folder.exists()) {
        const ReleaseFolder made;
        fill(made);
        if (!QDir().rename(made.path(), folder.path()))
            qFatal("Cannot move the games to %s.", qPrintable(folder.path()));
    }
    return folder;
}

Store openMillion() {
    Store store = orThrow(Store::open(UserFolders(million().path())));
    orThrow(keepUp(store));
    return store;
}

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer watch;
    watch.start();
    work();
    return static_cast<double>(watch.nsecsElapsed()) / 1e6;
}

} // namespace serpentine
