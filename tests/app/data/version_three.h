#pragma once

#include "app/data/sql/database.h"
#include "app/data/sql/schema.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"

namespace serpentine::samples {

/// Takes out of a file what version 3 did not have, and counts the bots' play again.
inline void turnIntoVersionThree(const QString& path) {
    Database file(path, Database::Access::Write, {});
    schema::dropLookups(file);
    QList<QVariantList> durations;
    file.forEachRow(
        "SELECT recording, seq FROM games WHERE recording <> ''", {}, [&](const QSqlQuery& row) {
            auto playback = *Playback::start(*parseReplay(row.value(0).toString().toStdString()));
            playback.seek(playback.length());
            const auto length =
                std::chrono::round<std::chrono::milliseconds>(playback.session().duration());
            durations.append({qint64{length.count()}, row.value(1)});
        });
    file.runForEach("UPDATE games SET duration_ms = ? WHERE seq = ?", durations);
    file.run("ALTER TABLE games DROP COLUMN outcome");
    file.run("ALTER TABLE games DROP COLUMN rivals");
    file.run("PRAGMA user_version = 3");
}

} // namespace serpentine::samples
