#pragma once

#include "app/data/history/game_record.h"
#include "core/session/assist_info.h"

#include <optional>

namespace serpentine {

/// The mode, in either game, whose seed is the date.
inline constexpr QLatin1StringView dailyMode{"daily"};

/// Why a game is left out of records and the third star.
enum class Assistance : std::uint8_t { Hint, Undo, Booster, OtherDay, KnownDeal };

/// A player has played or watched a random deal.
struct SeenDeal {
    std::uint64_t deal = 0;
    QString player;
    QUuid game; ///< Null for a replay.
    QDateTime at;

    bool operator==(const SeenDeal&) const = default;
};

/// The date of a Daily's table, or nothing for any other table. It is invalid for a bad seed.
std::optional<QDate> dayOf(const ScoreTable& table);

/// Whether the game began on `day` and ended by the end of the next day.
bool wasPlayedOn(QDate day, const GameRecord& game);

/// Reads a game's conduct from its recording or, if that is unreadable, from its figures.
AssistInfo assistInfoOf(const GameRecord& game);

/// The assistance that the game itself shows. Only the store can detect `KnownDeal`.
std::optional<Assistance> assistanceIn(const GameRecord& game, const AssistInfo& assistInfo);

} // namespace serpentine
