#pragma once

#include "core/base/random.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmap>
#include <QtMath>

#include <concepts>

namespace serpentine {

/// The darkest tone of all art, in every theme.
inline constexpr QColor ink(0x1b, 0x10, 0x40);

/// While it lives, the painter draws smoothly and `rect` spans -1 to 1 on both axes.
class UnitSquare {
public:
    UnitSquare(QPainter& painter, const QRectF& rect) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.translate(rect.center());
        painter.scale(rect.width() / 2, rect.height() / 2);
    }
    ~UnitSquare() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(UnitSquare)

private:
    QPainter& painter_;
};

/// Draws vector art once at device size, so that each frame only copies pixels.
template <std::invocable<QPainter&, QRectF> Paint>
QPixmap rasterised(QSizeF size, qreal pixelRatio, const Paint& paint,
                   const QColor& background = Qt::transparent) {
    QPixmap pixmap((size * pixelRatio).toSize().expandedTo({1, 1}));
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(background);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, QRectF({}, size));
    return pixmap;
}

/// Paints over what the picture shows, and leaves the rest of it clear.
inline void paintOver(QPixmap& picture, const QBrush& brush) {
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(QRectF({}, picture.deviceIndependentSize()), brush);
}

/// A random fraction from 0 up to 1, for scattering things.
inline qreal randomShare(Random& random) {
    return random.below(1000) / 1000.0;
}

/// Where `part` of a design of this size lies, when the design is as large as fits in the middle of
/// `area`.
inline QRectF partOfDesign(const QRectF& part, QSizeF design, const QRectF& area) {
    const qreal unit = std::min(area.width() / design.width(), area.height() / design.height());
    return {area.center() + (part.topLeft() - QRectF({}, design).center()) * unit,
            part.size() * unit};
}

/// The largest square in the middle of `area`, times `scale`.
inline QRectF squareIn(const QRectF& area, qreal scale = 1) {
    const qreal side = scale * std::min(area.width(), area.height());
    return {area.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

inline QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A point at `radius` from the origin, `turns` of a circle clockwise from the top.
inline QPointF polar(qreal radius, qreal turns) {
    return radius * QPointF(qSin(2 * M_PI * turns), -qCos(2 * M_PI * turns));
}

/// A star around the origin with a point at the top.
inline QPolygonF starPolygon(int points, qreal outer, qreal inner) {
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner)
        star << polar(corner % 2 == 0 ? outer : inner, corner / (2.0 * points));
    return star;
}

/// Text as an outline `height` tall, centred on the origin: it scales with a UnitSquare.
inline QPainterPath centredText(const QString& text, QFont font, qreal height) {
    font.setBold(true);
    font.setPixelSize(64);
    QPainterPath path;
    path.addText(0, 0, font, text);
    const QRectF bounds = path.boundingRect();
    const qreal scale = height / qMax(1.0, bounds.height());
    return QTransform::fromScale(scale, scale).map(path.translated(-bounds.center()));
}

} // namespace serpentine
