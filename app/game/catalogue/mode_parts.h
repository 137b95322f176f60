#pragma once

#include "app/game/catalogue/game_info.h"

#include <span>

/// What the games' modes have in common.
namespace serpentine {

/// The boards of one folder of the program's resources, read when called.
std::function<QList<ShippedBoard>()> shippedIn(const QString& folder);

/// A calendar page with today's day.
void paintCalendar(QPainter& painter, const QRectF& area, const Theme& theme);

/// Builds a ModeInfo from a row of the core's mode table. `Names` gives it its names.
template <typename Names, typename ModeTraits>
ModeInfo offered(const ModeTraits& mode, const QString& description, const Picture& picture,
                 const std::function<QList<ShippedBoard>()>& boards = {}) {
    return {.id = QString::fromUtf8(mode.name),
            .title = Names::of(mode.mode),
            .description = description,
            .picture = picture,
            .boards = boards,
            .daily = mode.daily,
            .boardName = Names::boardIn(mode.mode)};
}

/// Returns the mode with star-rated boards from one folder of the program's resources.
ModeInfo withStars(ModeInfo mode, const QString& folder, ModeInfo::Stars stars);

/// Returns the mode with this landscape and tint as its scenery.
inline ModeInfo setIn(Landscape landscape, QRgb tint, ModeInfo mode) {
    mode.scenery = {landscape, tint};
    return mode;
}

/// An option for each enumerator. `values` lists their stored names, and `Names` labels them.
template <typename Names, typename Enum>
QList<Choice::Option> optionsOf(std::span<const std::string_view> values) {
    QList<Choice::Option> options;
    for (const std::string_view value : values)
        options.append({QString::fromUtf8(value), Names::of(static_cast<Enum>(options.size()))});
    return options;
}

} // namespace serpentine
