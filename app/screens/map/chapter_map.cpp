#include "app/screens/map/chapter_map.h"

#include "app/ui/arrow_focus.h"
#include "app/ui/stars.h"
#include "resources/theme/typography.h"

#include <QKeyEvent>

namespace serpentine {
namespace {

constexpr int stopsInARow = 5;
// These sizes are in units of the pitch, the distance from one stop to the next.
constexpr qreal sideMargin = 0.2;
constexpr qreal bannerHeight = 0.55;
constexpr qreal rowHeight = 1.25;
constexpr qreal stopWidth = 0.8;

/// A chapter's road runs left to right, then back to the second column of the next row. The
/// position after the last stop, in the first column, holds the emblem.
QPointF placeInChapter(int place, int stops) {
    constexpr qreal lastColumn = stopsInARow - 1;
    const int outward = (stops + 1) / 2;
    const int row = place < outward ? 0 : 1;
    qreal column = 0;
    if (place < outward)
        column = lastColumn * place / (outward - 1);
    else if (place < stops)
        column = lastColumn - (lastColumn - 1) * (place - outward) / (stops - outward - 1);
    return {sideMargin + column + 0.5,
            bannerHeight + rowHeight * row + 0.5 + 0.07 * qSin(2.1 * column)};
}

QPainterPath hills(const QRectF& area, qreal height, qreal phase) {
    constexpr int points = 48;
    QPainterPath path(area.bottomLeft());
    for (int point = 0; point <= points; ++point) {
        const qreal share = static_cast<qreal>(point) / points;
        const qreal swell =
            1 + 0.22 * qSin(7 * share + phase) + 0.08 * qSin(19 * share + 2 * phase);
        path.lineTo(area.left() + share * area.width(), area.bottom() - height * swell);
    }
    path.lineTo(area.bottomRight());
    return path;
}

} // namespace

ChapterMap::ChapterMap(const QList<Chapter>& chapters, const QList<BoardEntry>& entries) {
    for (const BoardEntry& entry : entries)
        stops_ << new MapStop(entry, static_cast<int>(stops_.size()) + 1, this);
    for (qsizetype first = 0; const Chapter& chapter : chapters)
        lands_ << Land{chapter,
                       stops_.mid(std::exchange(first, first + chapter.boards), chapter.boards)};
}

const Chapter& ChapterMap::chapterOf(int stop) const {
    const auto holdsIt = [&](const Land& land) { return land.stops.contains(stops_[stop]); };
    return std::ranges::find_if(lands_, holdsIt)->chapter;
}

qreal ChapterMap::pitch() const {
    return width() / (stopsInARow + 2 * sideMargin);
}

void ChapterMap::resizeEvent(QResizeEvent* /*event*/) {
    const qreal unit = pitch();
    const qreal side = stopWidth * unit;
    qreal top = 0;
    for (Land& land : lands_) {
        const auto squareAt = [&](int place) {
            return QRectF(placeInChapter(place, land.chapter.boards) * unit +
                              QPointF(-side / 2, top - side / 2),
                          QSizeF(side, side));
        };
        int place = 0;
        for (MapStop* stop : land.stops)
            stop->setGeometry(squareAt(place++).adjusted(0, 0, 0, side / 5).toRect());
        land.emblem = squareAt(place);
        land.area = QRectF(0, top, width(), qRound((bannerHeight + rowHeight * 2 + 0.1) * unit));
        top = land.area.bottom();
    }
    setFixedHeight(qRound(top));
}

void ChapterMap::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Land& land : lands_)
        if (land.area.intersects(event->rect()))
            paintLand(painter, land, theme);
    paintRoad(painter, theme);
}

void ChapterMap::paintLand(QPainter& painter, const Land& land, const Theme& theme) const {
    const qreal unit = pitch();
    const QColor& tint = land.chapter.scenery.tint;
    const qreal strength = theme.isHighContrast() ? 0.3 : 1;
    const QRectF area = land.area.adjusted(0, 0, 0, -unit / 20);
    QPainterPath outline;
    outline.addRoundedRect(area, unit / 7, unit / 7);
    painter.fillPath(outline, blended(theme.surface, tint, 0.14 * strength));
    for (const qreal height : {0.62, 0.4, 0.17})
        painter.fillPath(hills(area, height * area.height(), tint.hue() + 9 * height) & outline,
                         withAlpha(tint, 0.13 * strength));
    land.chapter.emblem(painter, land.emblem, theme);

    int stars = 0;
    for (const MapStop* stop : land.stops)
        stars += stop->entry().stars.value_or(0);
    const QRectF banner(area.left() + unit * 1.2, area.top(), area.width() - unit * 1.5,
                        bannerHeight * unit);
    drawFitted(painter, banner.adjusted(0, 0, -unit, 0), Qt::AlignCenter, land.chapter.title,
               sized(font(), 1.5, true), theme.text);
    drawFitted(painter, banner, Qt::AlignVCenter | Qt::AlignRight,
               QStringLiteral("★ %L1/%L2").arg(stars).arg(Player::mostStars * land.stops.size()),
               font(), theme.text);
}

void ChapterMap::paintRoad(QPainter& painter, const Theme& theme) const {
    const qreal unit = pitch();
    for (qsizetype index = 1; index < stops_.size(); ++index) {
        const QPointF from = stops_[index - 1]->anchor();
        const QPointF to = stops_[index]->anchor();
        const bool alongARow = qAbs(to.y() - from.y()) < unit / 2;
        const qreal outwards = from.x() > width() / 2.0 ? 0.75 * unit : -0.75 * unit;
        QPainterPath leg(from);
        if (alongARow)
            leg.lineTo(to);
        else if (qAbs(to.x() - from.x()) < unit / 2)
            leg.cubicTo(from + QPointF(outwards, 0), to + QPointF(outwards, 0), to);
        else
            leg.cubicTo(from + QPointF(0, 1.1 * unit), to - QPointF(0, 1.3 * unit), to);
        const bool open = !stops_[index]->entry().locked;
        painter.strokePath(leg, roundPen(withAlpha(theme.window, 0.75), unit / 6));
        painter.strokePath(leg, open ? roundPen(theme.gold, unit / 14)
                                     : QPen(theme.quiet, unit / 22, Qt::DotLine, Qt::RoundCap));
    }
}

void ChapterMap::keyPressEvent(QKeyEvent* event) {
    if (!moveFocusTowards(event->key(), *this, stops_))
        QWidget::keyPressEvent(event);
}

} // namespace serpentine
