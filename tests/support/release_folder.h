#pragma once

#include "app/data/sql/database.h"
#include "tests/support/scratch_folder.h"

#include <QDirIterator>

namespace serpentine {

/// Every file under a folder, by its path from there.
inline QMap<QString, QByteArray> filesUnder(const QString& folder) {
    QMap<QString, QByteArray> found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        found.insert(QDir(folder).relativeFilePath(path), contentsOf(path));
    }
    return found;
}

/// A copy of a data folder, which opening may change.
class CopiedFolder : public ScratchFolder {
public:
    explicit CopiedFolder(const QString& original) {
        for (const auto files = filesUnder(original);
             const auto& [name, content] : files.asKeyValueRange()) {
            QDir(path()).mkpath(QFileInfo(name).path());
            add(name, content);
        }
    }
};

class SecondReleaseFolder : public CopiedFolder {
public:
    SecondReleaseFolder() : CopiedFolder(SOURCE_DIR "/tests/data/release-2/folder") {}
};

/// As release 1 wrote it.
class ReleaseFolder : public CopiedFolder {
public:
    ReleaseFolder() : CopiedFolder(SOURCE_DIR "/tests/data/release-1/folder") {}

    void dropUnsavedWork() const { QDir(filePath("recovery")).removeRecursively(); }

    /// Adds that many copies of each of its 16 games, as version 1 would hold them: by four
    /// players, over ten years, and nine in ten on another seed. Games that were added to the 16
    /// take turns: each is in one of `turns` copies, chosen by its time, and keeps its seed unless
    /// it has stars.
    void multiplyGames(int copies, int turns = 1) const {
        Database history(filePath("scores.sqlite"), Database::Access::Write, {});
        history.run("PRAGMA cache_size = -500000");
        history.run(
            R"(WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?),
            dated AS (SELECT n, 1450000000 + n * 315360000 / ? AS second FROM copy),
            originals AS MATERIALIZED (SELECT *, iif(seq <= 16, seq, played_at % 1000) AS slot,
                coalesce(json_extract(figures, '$.seat'), 1) - 1 AS seat,
                seq > 16 AND NOT instr(figures, 'stars') AS keeps_seed FROM games),
            copies AS (SELECT *,
                json_extract('["Ana", "Rui", "Eva", "Leo"]', '$[' || ((n + seat) % 4) || ']') AS name
                FROM dated CROSS JOIN originals WHERE seq <= 16 OR (slot + n) % ? = 0)
            INSERT INTO games SELECT NULL, printf('%08x', n) || substr(id, 9), game, mode,
                iif(mode = 'daily', strftime('%Y%m%d', second, 'unixepoch'), variant), board_title,
                name, lower(name) || char(31) || name, score * (n * 7919 % 1009) / 500 + n % 3,
                second * 1000 + slot, duration_ms + n % 997, figures,
                iif(n % 10 = 0 OR keeps_seed, recording,
                    replace(recording, char(10) || 'seed: ', char(10) || 'seed: ' || n))
            FROM copies)",
            {copies, copies, turns});
    }
};

} // namespace serpentine
