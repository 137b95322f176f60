#include "app/scores/salvage.h"

#include "app/scores/database.h"
#include "app/scores/game_queries.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Games are numbered from 1, so a higher number is itself damage.
constexpr qint64 highestNumber = qint64{1} << 40;

/// False if the work ran into damage, of which a bad sector is one more kind.
bool survives(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const StoreError& error) {
        if (error.kind == StoreError::Kind::Busy)
            throw;
        return false;
    }
}

class Salvager {
public:
    Salvager(Database& source, int version, const std::function<void(const GameRecord&)>& keep)
        : source_(source), version_(version), keep_(keep) {}

    /// Past damage it probes in growing strides, and then reads back over the last of them.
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
        QList<GameRecord> games;
        stretch.blocked = !survives([&] {
            queries::scan(source_, version_, first, last, rowsAtOnce,
                          [&](qint64 number, const GameRecord& game, bool whole) {
                              if (std::min(first, last) <= number &&
                                  number <= std::max(first, last))
                                  stretch.lastNumber = number;
                              if (whole)
                                  games << game;
                              metDamage_ = metDamage_ || !whole;
                          });
        });
        metDamage_ = metDamage_ || stretch.blocked;
        // Only now, or a failure to keep a game would pass for damage.
        for (const GameRecord& game : std::as_const(games)) {
            if (!found_.contains(game.id))
                keep_(game);
            found_.insert(game.id);
        }
        return stretch;
    }

    Database& source_;
    int version_;
    const std::function<void(const GameRecord&)>& keep_;
    QSet<QUuid> found_;
    bool metDamage_ = false;
};

} // namespace

Salvage salvageGames(Database& damaged, int version, std::optional<qint64> claimed,
                     const std::function<void(const GameRecord&)>& keep) {
    Salvager salvager(damaged, version, keep);
    salvager.readAll();
    const qint64 found = salvager.found();
    if (claimed && *claimed >= found)
        return {found, *claimed - found};
    return {found, salvager.metDamage() ? std::nullopt : std::optional<qint64>(0)};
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
