#pragma once

#include "core/snake/rules/arena.h"

#include <QString>

/// The ids of the help topics that are taught in play. They are stored in players' progress.
namespace serpentine::snake_topics {

inline constexpr QLatin1StringView portals{"portals"};
inline constexpr QLatin1StringView golden{"golden"};
inline constexpr QLatin1StringView shrink{"shrink"};
inline constexpr QLatin1StringView slowDown{"slow-down"};
inline constexpr QLatin1StringView doors{"doors"};
inline constexpr QLatin1StringView patrols{"patrols"};
inline constexpr QLatin1StringView aims{"aims"};
inline constexpr QLatin1StringView versus{"versus"};

inline QString of(snake::Variant variant) {
    return QString::fromStdString(snake::Variants{variant}.text());
}

} // namespace serpentine::snake_topics
