#pragma once

#include <QStringList>

class QWidget;

namespace serpentine {

/// Tells a screen reader of news that takes no focus.
void announce(QWidget& source, const QString& text);
/// The same for where a game stands, which makes any such news that is still waiting out of date.
void announcePosition(QWidget& source, const QString& text);

/// The last few things that were announced in this widget's window, the newest last.
QStringList announcementsIn(const QWidget& widget);

} // namespace serpentine
