#include "app/data/files/salvage.h"

#include "app/data/sql/database.h"
#include "core/session/replay_text.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Games are numbered from 1, so a number above this limit can only come from damage.
constexpr qint64 highestNumber = qint64{1} << 40;

class Salvager {
public:
    Salvager(Database& source, int version, const std::function<void(const queries::Row&)>& keep)
        : source_(source), version_(version), keep_(keep) {}

    /// Skips over damage in growing steps, then reads backwards to get the rows that it overshot.
    void readAll() {
        for (qint64 unread = 0, probe = 0; probe <= highestNumber;) {
            const Stretch ahead = read(probe, highestNumber);
            if (ahead.blocked && !ahead.lastNumber) {
                probe += 1 + (probe - unread) / 64;
                continue;
            }
            readBack(probe - 1, unread);
            if (!ahead.lastNumber)
                return;
            unread = probe = *ahead.lastNumber + 1;
        }
    }

    qint64 found() const { return found_.size(); }
    bool metDamage() const { return metDamage_; }

private:
    struct Stretch {
        std::optional<qint64> lastNumber;
        bool blocked = false;
    };

    void readBack(qint64 from, qint64 to) {
        while (from >= to)
            from = read(from, to).lastNumber.value_or(to) - 1;
    }

    Stretch read(qint64 first, qint64 last) {
        constexpr int rowsAtOnce = 500;
        Stretch stretch;
        QList<queries::Row> rows;
        stretch.blocked = !survives([&] {
            queries::scan(source_, version_, first, last, rowsAtOnce, [&](const queries::Row& row) {
                if (std::min(first, last) <= row.number && row.number <= std::max(first, last))
                    stretch.lastNumber = row.number;
                if (row.whole && isWholeRecording(row.game.recording))
                    rows << row;
                else
                    metDamage_ = true;
            });
        });
        metDamage_ = metDamage_ || stretch.blocked;
        // `keep_` runs outside `survives`, or a failure to store a game would look like damage.
        for (const queries::Row& row : std::as_const(rows)) {
            if (!found_.contains(row.game.id))
                keep_(row);
            found_.insert(row.game.id);
        }
        return stretch;
    }

    Database& source_;
    int version_;
    const std::function<void(const queries::Row&)>& keep_;
    QSet<QUuid> found_;
    bool metDamage_ = false;
};

} // namespace

Salvage salvageGames(Database& damaged, int version, std::optional<qint64> claimed,
                     const std::function<void(const queries::Row&)>& keep) {
    Salvager salvager(damaged, version, keep);
    salvager.readAll();
    const qint64 found = salvager.found();
    if (claimed && *claimed >= found)
        return {found, *claimed - found};
    return {found, salvager.metDamage() ? std::nullopt : std::optional<qint64>(0)};
}

bool isWholeRecording(const QString& text) {
    return !text.contains(QChar::Null) &&
           (!text.startsWith(u"serpentine: replay") ||
            (text.endsWith(u'\n') && parseReplay(text.toStdString())));
}

std::optional<qint64> gamesClaimed(Database& damaged) {
    for (const QString& question :
         {u"SELECT count(id) FROM games INDEXED BY sqlite_autoindex_games_1"_s,
          u"SELECT sum(games) FROM tallies"_s})
        if (qint64 games = 0; survives([&] { games = damaged.value(question).toLongLong(); }))
            return games;
    return std::nullopt;
}

} // namespace serpentine
