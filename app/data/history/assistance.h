#pragma once

#include "app/data/history/game_record.h"
#include "core/session/conduct.h"

#include <optional>

namespace serpentine {

/// The mode, in either game, whose seed is the date.
inline constexpr QLatin1StringView dailyMode{"daily"};

/// Why a game is left out of records, streaks and the third star.
enum class Assistance : std::uint8_t { Hint, Undo, OtherDay, KnownDeal };

/// A player has played or watched a random deal.
struct SeenDeal {
    std::uint64_t deal = 0;
    QString player;
    QUuid game; ///< Null for a replay.
    QDateTime at;

    bool operator==(const SeenDeal&) const = default;
};

/// Nothing unless it is a Daily's table. A seed that is no date gives an invalid one.
std::optional<QDate> dayOf(const ScoreTable& table);

/// From its recording or, if it has none that can be read, from its figures.
Conduct conductOf(const GameRecord& game);

/// All that the game shows by itself; only the store can tell whether its deal was known.
std::optional<Assistance> assistanceIn(const GameRecord& game, const Conduct& conduct);

} // namespace serpentine
