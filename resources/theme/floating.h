#pragma once

#include <QRegion>

class QDialog;
class QPainter;
class QWidget;

namespace serpentine {

/// What `paint` covers of a window, for its mask. Without a compositor, the rest would be black.
QRegion regionCovered(const QWidget& window, void (*paint)(QPainter&, const QWidget&));

/// Takes away the desktop's frame, cuts the dialog to the outline of its panel and ribbon, keeps it
/// in the middle of its window, and dims that window while it shows. It may be called again.
void floatOverItsWindow(QDialog& dialog);

} // namespace serpentine
