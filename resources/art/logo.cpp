#include "resources/art/logo.h"

#include "resources/art/mascot.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"

namespace serpentine {

void paintLogo(QPainter& painter, const QRectF& area, const Theme& theme) {
    constexpr QSizeF design(690, 176);
    const qreal unit = std::min(area.width() / design.width(), area.height() / design.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(unit, unit);
    painter.translate(-design.width() / 2, -design.height() / 2);

    QPainterPath letters;
    letters.addText(0, 0, titleFont(108), QStringLiteral("erpentine"));
    const qreal fit = 556 / letters.boundingRect().right();
    letters = QTransform(fit, 0, 0, fit, 112, 132).map(letters);
    for (const QPainterPath& edge : outlinesOf(letters.translated(0, 3), 30))
        painter.fillPath(edge, ink);
    QLinearGradient gold(0, 60, 0, 140);
    gold.setStops({{0, tones::yellow.light}, {0.45, 0xffdf55}, {1, 0xff9f1c}});
    const QBrush face = theme.isHighContrast() ? QBrush(theme.gold) : QBrush(gold);
    for (const QPainterPath& edge : outlinesOf(letters, 8))
        painter.fillPath(edge, face);
    painter.fillPath(letters, face);

    paintMascot(painter, {0, 0, 130, 170}, {.stance = Mascot::Stance::Letter, .look = {1, 0.4}},
                theme);
    paintGlint(painter, {652, 66}, 24);
    painter.restore();
}

} // namespace serpentine
