#pragma once

#include "core/gems/rules/piece.h"

#include <QString>

/// The ids of the help topics that are taught in play. They are stored in players' progress.
namespace serpentine {

inline constexpr QLatin1StringView boostersTopic{"boosters"};
inline constexpr QLatin1StringView duelTopic{"duel"};
inline constexpr QLatin1StringView iceTopic{"ice"};
inline constexpr QLatin1StringView chainsTopic{"chains"};

inline QString topicOf(gems::Kind kind) {
    return "piece-" +
           QString::number(traitsOf(kind == gems::Kind::Treasure ? gems::Kind::Earth : kind).code);
}

} // namespace serpentine
