#pragma once

#include "app/data/players/player_data.h"

#include <QVariant>

#include <functional>

namespace serpentine {
class Database;
struct Recording;
} // namespace serpentine

/// The SQL for players, their marks and unfinished games, and the key-value table `facts`.
namespace serpentine::queries {

enum class Recordings : std::uint8_t { Without, With };

/// Each adds what it reads to `data` row by row, so a damaged file gives what it can. Marks whose
/// player is missing go to one without a name.
void readPlayers(Database& database, PlayerData& data);
void readMarks(Database& database, PlayerData& data);
void readUnfinished(Database& database, PlayerData& data, Recordings recordings);
PlayerData playerData(Database& database, Recordings recordings = Recordings::Without);
std::optional<UnfinishedGame> unfinishedGame(Database& database, const QUuid& id);

/// Lets `change` work on the stored players, and writes what then differs. It must be part of a
/// transaction. The games of a player who is taken out stay as they are.
void editPlayers(Database& database, const std::function<void(PlayerData&)>& change);
/// Gives one player's games, unfinished games and seen deals to another. `repeats` comes from
/// `judging::repeatsAcross`.
void changeOwner(Database& database, const QString& fromId, const QString& toId,
                 const QString& repeats);
/// Lets `change` work on the readable recordings in a column, and writes those that then differ.
void editRecordings(Database& database, const QString& table, const QString& column,
                    const QString& condition, const std::function<void(Recording&)>& change);
/// Adds or replaces an unfinished game, unless it has been finished. Returns 1 if it was saved.
qint64 saveUnfinished(Database& database, const UnfinishedGame& game, const QString& playerId);
void apply(Database& database, const Changes& changes);

/// Keys of the `facts` table. They are stored, so they must not change.
namespace facts {
inline constexpr QLatin1StringView turn{"turn"};
/// A random id that distinguishes this store from every other.
inline constexpr QLatin1StringView home{"home"};
/// The day on which the file was made or brought to version 3.
inline constexpr QLatin1StringView since{"since"};
/// The number of the last game that the file had on that day.
inline constexpr QLatin1StringView lastOldGame{"last old game"};
inline constexpr QLatin1StringView earlierFilesTaken{"earlier files taken"};
/// In a backup: a hash that identifies the data folder that it was made from.
inline constexpr QLatin1StringView backupOf{"backup of"};
/// In an undo file: a player as they were before another was merged into them.
inline constexpr QLatin1StringView mergeTarget{"merge target"};
} // namespace facts

QString fact(Database& database, QLatin1StringView name);
/// An empty value removes the fact.
void setFact(Database& database, QLatin1StringView name, const QString& value);

} // namespace serpentine::queries
