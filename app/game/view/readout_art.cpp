#include "app/game/view/readout_art.h"

#include "resources/art/emblems.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QFontMetricsF>

namespace serpentine {

namespace {

/// The part of `area` between two shares of its height.
QRectF bandOf(const QRectF& area, qreal from, qreal to) {
    return {area.left(), area.top() + from * area.height(), area.width(),
            (to - from) * area.height()};
}

void paintMedalReadout(QPainter& painter, const QRectF& area, const Readout& readout,
                       const Theme& theme) {
    const Tone& tone = readout.urgent ? tones::red : tones::blue;
    const QRectF disc = paintMedallion(painter, area, tone, theme);
    const qreal side = disc.width();
    const QColor edge = theme.isHighContrast() ? Qt::transparent : tone.shade;
    drawLettering(painter, bandOf(disc, 0.14, 0.72).adjusted(side / 14, 0, -side / 14, 0),
                  readout.value, {heavyFont(0.5 * side), Qt::white, edge});
    drawLettering(painter, bandOf(disc, 0.7, 0.88).adjusted(side / 14, 0, -side / 14, 0),
                  readout.unit, {heavyFont(std::max(0.15 * side, 11.0)), Qt::white, edge});
}

void paintGoalReadout(QPainter& painter, const QRectF& area, const Readout& readout,
                      const Theme& theme) {
    drawIcon(painter, iconOfGoal(area), readout.icon);
    const QRectF count = bandOf(area, 0.64, 0.96);
    if (readout.isDone())
        paintTick(painter, squareIn(count, 1.1), theme);
    else
        drawLettering(painter, count, readout.value, {heavyFont(0.9 * count.height())});
}

void paintRowReadout(QPainter& painter, QRectF area, const Readout& readout, const Theme& theme) {
    const qreal height = area.height();
    painter.setOpacity(readout.struck.isEmpty() ? 1 : 0.6);
    if (!readout.icon.isNull()) {
        const qreal width = height * readout.icon.width() / readout.icon.height();
        drawIcon(painter, {area.topLeft(), QSizeF(width, height)}, readout.icon);
        area.setLeft(area.left() + width + height / 8);
    }
    const QFont heavy = heavyFont(0.62 * height);
    QFont plain = textFont(0.57 * height);
    plain.setStrikeOut(!readout.struck.isEmpty());
    // The value gives way, down to half of the row, until the label has room.
    const qreal label = QFontMetricsF(textFont(std::max<qreal>(0.35 * height, smallestLetters)))
                            .horizontalAdvance(readout.label);
    const qreal figure = std::min(QFontMetricsF(heavy).horizontalAdvance(readout.value),
                                  std::max(area.width() - label - height / 5, area.width() / 2));
    drawLettering(
        painter, area.adjusted(0, 0, -figure - height / 5, 0), readout.label,
        {plain, theme.quiet, Qt::transparent, figure > 0 ? Qt::AlignLeft : Qt::AlignHCenter});
    drawLettering(painter, area.adjusted(area.width() - figure - 1, 0, 0, 0), readout.value,
                  {heavy, theme.text, Qt::transparent, Qt::AlignRight});
    painter.setOpacity(1);
}

void paintStandingReadout(QPainter& painter, const QRectF& area, const Readout& readout,
                          const Theme& theme) {
    const qreal side = area.height();
    paintWell(painter, area, side / 4, theme);
    const qreal opacity = readout.struck.isEmpty() ? 1 : 0.55;
    painter.setOpacity(opacity);
    drawIcon(painter, squareIn({area.topLeft(), QSizeF(side, side)}, 0.94), readout.icon);

    const QRectF unit(area.right() - 0.62 * side, area.top(), 0.54 * side, side);
    drawIcon(painter, unit, readout.unitIcon);
    const QFont heavy = heavyFont(0.46 * side);
    const qreal figure = QFontMetricsF(heavy).horizontalAdvance(readout.value) + 2;
    drawLettering(painter, {unit.left() - figure, area.top(), figure, side}, readout.value,
                  {heavy, theme.text, Qt::transparent, Qt::AlignRight});

    const auto [won, wanted] = readout.cups;
    const QRectF middle(QPointF(area.left() + 1.04 * side, area.top()),
                        QPointF(unit.left() - figure - side / 12, area.bottom()));
    QFont name = heavyFont(std::max(0.34 * side, 11.0));
    name.setStrikeOut(!readout.struck.isEmpty());
    drawLettering(painter, wanted > 0 ? bandOf(middle, 0.04, 0.52) : middle, readout.label,
                  {name, theme.text, Qt::transparent, Qt::AlignLeft});
    const qreal pitch = std::min(0.42 * side, middle.width() / std::max(wanted, 1));
    for (int cup = 0; cup < wanted; ++cup) {
        const QRectF place(middle.left() + cup * pitch, area.top() + 0.52 * side, pitch, pitch);
        painter.setOpacity(1);
        if (cup < won) {
            paintTrophy(painter, place, theme);
            continue;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(withAlpha(theme.quiet, 0.6), side / 36));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(squareIn(place, 0.55));
    }
    painter.setOpacity(1);
}

} // namespace

void drawIcon(QPainter& painter, const QRectF& area, const QPixmap& icon) {
    if (icon.isNull())
        return;
    const qreal ratio = painter.device()->devicePixelRatio();
    // A painter's own smoothing is rough below half size.
    QPixmap fitted =
        icon.scaled((area.size() * ratio).toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(ratio);
    painter.drawPixmap(area.center() - QRectF({}, fitted.deviceIndependentSize()).center(), fitted);
}

void paintReadout(QPainter& painter, const QRectF& area, const Readout& readout,
                  const Theme& theme) {
    using enum Readout::Look;
    switch (readout.look) {
    case Medal: return paintMedalReadout(painter, area, readout, theme);
    case Goal: return paintGoalReadout(painter, area, readout, theme);
    case Bar:
        paintRowReadout(painter, bandOf(area, 0, 0.54), readout, theme);
        return paintMeter(
            painter, bandOf(area, 0.54, 0.92), readout.share,
            readout.urgent ? tones::red : (readout.burns ? tones::orange : tones::green), theme);
    case Score:
        return drawLettering(painter, area, readout.value,
                             {heavyFont(0.76 * area.height()), theme.gold, Qt::transparent});
    case Row: return paintRowReadout(painter, area, readout, theme);
    case Standing: return paintStandingReadout(painter, area, readout, theme);
    }
}

void paintGoalRow(QPainter& painter, const QRectF& well, const QList<Readout>& goals,
                  const Theme& theme) {
    paintWell(painter, well, well.height() / 7, theme);
    QRectF row = well;
    row.setWidth(std::min(well.width(), 1.3 * well.height() * static_cast<qreal>(goals.size())));
    row.moveCenter(well.center());
    for (qsizetype goal = 0; const QRectF& place : placesOfGoals(row, goals.size(), 6))
        paintReadout(painter, place, goals[goal++], theme.onDark());
}

void paintStarMeter(QPainter& painter, const QRectF& whole, const StarMeter& meter,
                    const Theme& theme) {
    const QRectF area = bandOf(whole, 0, 0.66);
    drawLettering(painter, bandOf(whole, 0.66, 1), meter.terms,
                  {textFont(std::max(0.24 * whole.height(), 11.0)), theme.quiet, Qt::transparent});
    paintMeter(painter, bandOf(area, 0.28, 0.78), meter.share, tones::yellow, theme);
    for (int star = 0; const qreal place : StarMeter::places)
        paintCutStar(painter,
                     {area.left() + place * area.width() - area.height() / 2, area.top(),
                      area.height(), area.height()},
                     star++ < meter.stars, theme);
}

QList<QRectF> placesOfGoals(const QRectF& area, qsizetype goals, qsizetype columns) {
    const qsizetype rows = (goals + columns - 1) / columns;
    QList<QRectF> places;
    for (qsizetype row = 0; row < rows; ++row) {
        const qsizetype inRow = (goals - places.size() + rows - row - 1) / (rows - row);
        const QSizeF size(area.width() / static_cast<qreal>(inRow),
                          area.height() / static_cast<qreal>(rows));
        for (qsizetype column = 0; column < inRow; ++column)
            places << QRectF(area.topLeft() + QPointF(size.width() * static_cast<qreal>(column),
                                                      size.height() * static_cast<qreal>(row)),
                             size);
    }
    return places;
}

QRectF iconOfGoal(const QRectF& place) {
    return squareIn(bandOf(place, 0.04, 0.66));
}

} // namespace serpentine
