#pragma once

#include "app/game/catalogue/game_info.h"

#include <QDate>

/// What the games' modes have in common.
namespace serpentine {

/// The boards of one folder of the program's resources, read when called.
std::function<QList<ShippedBoard>()> shippedIn(const QString& folder);

/// The date of a daily seed in words, or the seed itself if it is no date.
QString dailyName(const QString& seed);

/// A calendar page with today's day.
void paintCalendar(QPainter& painter, const QRectF& area, const Theme& theme);

/// Builds a ModeInfo from a row of the core's mode table, adding text and a picture.
template <typename ModeTraits>
ModeInfo offered(const ModeTraits& mode, const QString& title, const QString& description,
                 const Picture& picture, const std::function<QList<ShippedBoard>()>& boards = {}) {
    return {QString::fromUtf8(mode.name), title,     description, picture, boards,
            ModeInfo::Stars::None,        mode.daily};
}

/// Returns the mode with star-rated boards from one folder of the program's resources.
ModeInfo withStars(ModeInfo mode, const QString& folder, const QString& boardName,
                   ModeInfo::Stars stars);

/// Returns the mode with this landscape and tint as its scenery.
inline ModeInfo setIn(Landscape landscape, QRgb tint, ModeInfo mode) {
    mode.scenery = {landscape, tint};
    return mode;
}

/// Empty if the ranking has no such term.
inline QString termOf(const Ranking& ranking, const char* name) {
    return QString::fromStdString(ranking.term(name));
}

} // namespace serpentine
