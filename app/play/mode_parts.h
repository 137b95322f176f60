#pragma once

#include "app/play/game_plugin.h"

#include <QDate>

/// What the games' modes have in common.
namespace serpentine {

/// The boards of one folder of the program's resources, read when called.
std::function<QList<AnyBoard>()> shippedIn(const QString& folder);

/// The date as a number, such as 20270131.
std::uint64_t dailySeed(QDate date);
/// The date of a daily seed in words, or the seed itself if it is no date.
QString dailyName(const QString& seed);

/// A calendar page with today's day.
void paintCalendar(QPainter& painter, const QRectF& area, const Theme& theme);

/// The position of `name` in a core list of names, as that list's enumerator.
template <typename Enum, std::size_t Count>
Enum enumNamed(const std::array<std::string_view, Count>& names, const QString& name) {
    const auto found = std::ranges::find(names, name.toStdString());
    return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

} // namespace serpentine
