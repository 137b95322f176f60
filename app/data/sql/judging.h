#pragma once

#include "app/data/history/assistance.h"

#include <functional>

namespace serpentine {
class Database;
}

/// Marks stored games as assisted, and remembers who has seen which deal. That memory outlasts a
/// deletion, or deleting a Daily would give a second try.
namespace serpentine::judging {

void note(Database& database, const SeenDeal& seen, const QString& playerId);
/// Whether the player had seen the deal by `seen.at`, in a replay or in another game.
bool isKnown(Database& database, const SeenDeal& seen);

/// Stores one new game, unless a game with its id is stored already.
void insertJudged(Database& database, GameRecord game, const QString& playerId,
                  const QString& rivals);

/// Whether the games' `assisted` flags are set already. Release 1 did not store them.
enum class Verdicts : std::uint8_t { Missing, Stored };

/// Reads the recordings of the games from this number on, and notes their deals, which it returns.
/// `progress` gets the share done.
QList<qint64> noteDeals(Database& database, qint64 first, Verdicts verdicts,
                        const std::function<void(double)>& progress = {});

/// Marks as assisted each game whose player had seen its deal before; `deals` limits the search.
/// The result does not depend on the order in which games and seen deals were stored.
void markRepeats(Database& database, const std::optional<QList<qint64>>& deals = {});
/// The ids, as a JSON list, of the games that `markRepeats` would mark if two players were one.
QString repeatsAcross(Database& database, const QString& playerId, const QString& otherId);

/// Ends an INSERT into `sightings`. If the row exists already, the earlier time is kept.
inline constexpr QStringView keepingTheFirst =
    u" ON CONFLICT DO UPDATE SET at = excluded.at WHERE excluded.at < at";

} // namespace serpentine::judging
