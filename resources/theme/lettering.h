#pragma once

#include "resources/theme/drawing.h"

#include <QFont>

namespace serpentine {

/// The display faces, by the height of their em in pixels.

/// Round, for the logo and for titles on ribbons.
QFont titleFont(qreal pixels);
/// For buttons and figures.
QFont heavyFont(qreal pixels);
/// For sentences.
QFont textFont(qreal pixels);

/// Heavy letters with an outline and a drop, which can be read on any background.
struct Lettering {
    QFont font;
    QColor fill = Qt::white;
    QColor edge = ink; ///< Transparent for plain letters.
    Qt::Alignment side = Qt::AlignHCenter;
};

/// The lines around some letters, `width` wide, one for each contour. Qt fills a wide shape many
/// times more slowly than its parts.
QList<QPainterPath> outlinesOf(const QPainterPath& letters, qreal width);

/// Draws one line, with its capitals centred on the height of `area`. A line that is too wide
/// shrinks by up to two fifths while it stays readable, and is then cut short.
void drawLettering(QPainter& painter, const QRectF& area, const QString& text,
                   const Lettering& lettering);

} // namespace serpentine
