#pragma once

#include "app/data/sql/database.h"
#include "app/data/store.h"
#include "core/base/random.h"

#include <QFile>
#include <QList>

/// Games and file helpers shared by the history's tests and benchmark.
namespace serpentine::samples {

inline const ScoreTable timed{"gems", "timed", "7"};
inline const ScoreTable classic{"snake", "classic", "medium"};

inline QDateTime minute(qint64 number) {
    return QDateTime::fromSecsSinceEpoch(1'700'000'000 + 60 * number);
}

inline GameRecord game(qint64 score, qint64 atMinute = 0, const ScoreTable& table = timed,
                       const QString& player = "Ana") {
    return {.id = QUuid::createUuid(),
            .table = table,
            .player = player,
            .score = score,
            .playedAt = minute(atMinute),
            .durationMs = 60'000};
}

/// Games over a few tables and players, with many ties in every column.
inline QList<GameRecord> randomGames(int count, int seed = 1) {
    const QList<ScoreTable> tables{
        timed, timed, timed, classic, {"gems", "timed", "6"}, {"gems", "puzzle", "a1"}};
    const QStringList players{"Ana", "Ana", "Ana", "bruno", "Érica", "Zoe"};
    Random random(static_cast<std::uint64_t>(seed));
    QList<GameRecord> games;
    for (int i = 0; i < count; ++i) {
        GameRecord made = game(random.below(count / 4 + 1));
        made.playedAt = minute(random.below(count / 2 + 1));
        made.table = tables[random.below(6)];
        made.player = players[random.below(6)];
        made.durationMs = qint64{1000} * random.below(300);
        made.assisted = i % 7 == 3;
        games.append(made);
    }
    return games;
}

/// The value of a call that has to succeed for a test to make sense.
template <typename T>
T must(StoreResult<T> result) {
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().message));
    return *std::move(result);
}

inline void must(const StoreResult<>& result) {
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().message));
}

inline Store openStore(const QString& folder) {
    return must(Store::open(UserFolders(folder)));
}

inline QString storeIn(const QString& folder) {
    return UserFolders(folder).store();
}

inline QByteArray contents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

inline constexpr qsizetype pageBytes = 4096;

inline int rootPageOf(const QString& path, const QString& name) {
    return Database(path, Database::Access::Read, {})
        .value("SELECT rootpage FROM sqlite_master WHERE name = ?", {name})
        .toInt();
}

/// Pages are numbered from 1.
inline void damagePage(const QString& path, qsizetype page) {
    if (!write(path, contents(path).replace((page - 1) * pageBytes, pageBytes,
                                            QByteArray(pageBytes, 'x'))))
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace serpentine::samples
