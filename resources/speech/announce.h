#pragma once

#include <QStringList>

class QWidget;

namespace serpentine {

/// Has a screen reader speak `text` without moving the focus.
void announce(QWidget& source, const QString& text);
/// Like `announce`, for the state of a game. It replaces any such text that is not yet spoken.
void announcePosition(QWidget& source, const QString& text);

/// The last few things that were announced in this widget's window, the newest last.
QStringList announcementsIn(const QWidget& widget);

} // namespace serpentine
