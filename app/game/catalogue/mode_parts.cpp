#include "app/game/catalogue/mode_parts.h"

#include "resources/theme/drawing.h"

#include <QDate>
#include <QLocale>

namespace serpentine {

std::function<QList<ShippedBoard>()> shippedIn(const QString& folder) {
    return [folder] { return openShippedBoards(folder); };
}

ModeInfo withStars(ModeInfo mode, const QString& folder, ModeInfo::Stars stars) {
    mode.boards = shippedIn(folder);
    mode.stars = stars;
    mode.folder = folder;
    return mode;
}

void paintCalendar(QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(withAlpha(ink, 0.5), 0.04));
    painter.setBrush(QColor(0xe8294a));
    painter.drawRoundedRect(QRectF(-0.66, -0.66, 1.32, 1.36), 0.16, 0.16);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(-0.66, -0.28, 1.32, 0.98), 0.12, 0.12);
    painter.setPen(roundPen(QColor(0x9aa3c0), 0.12));
    for (const qreal x : {-0.34, 0.34})
        painter.drawLine(QPointF(x, -0.78), QPointF(x, -0.54));
    const QString day = QLocale().toString(QDate::currentDate().day());
    painter.fillPath(centredText(day, painter.font(), 0.52).translated(0, 0.21), ink);
}

} // namespace serpentine
