#include "resources/art/clay/clay.h"

#include "resources/art/shine.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

Clay::Clay(QPainter& painter, const QRectF& area, const Theme& theme)
    : square_(painter, squareIn(area)), painter_(painter), theme_(theme) {
    painter.scale(0.01, 0.01);
}

QColor Clay::edgeOf(const Tone& tone) const {
    if (!theme_.isHighContrast())
        return blended(outlineOf(tone), ink, 0.45);
    // A white line would not part one pale shape from the next.
    return luminanceOf(tone.body) > 0.6 ? tones::grey.body : theme_.line;
}

void Clay::solid(const QPainterPath& shape, const Tone& tone, const Parts& markings) const {
    const bool flat = theme_.isHighContrast();
    const QRectF bounds = shape.boundingRect();
    QRadialGradient light({0.4, 0.2}, 0.9);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0, blended(tone.light, tone.body, 0.25)},
                    {0.55, tone.body},
                    {1, blended(tone.body, tone.shade, 0.25)}});
    painter_.fillPath(shape, flat ? QBrush(tone.body) : light);
    within(shape, [&] {
        if (markings)
            markings();
        if (flat)
            return;
        // What the raised shape leaves uncovered is a crescent of shade.
        const qreal depth = std::min(3 + std::min(bounds.width(), bounds.height()) / 14, 12.0);
        QPainterPath crescent = shape.translated(-0.3 * depth, -depth);
        crescent.setFillRule(Qt::OddEvenFill);
        crescent.addRect(bounds + (QMarginsF() + depth));
        fill(crescent, withAlpha(tone.shade, 0.24));
    });
    line(shape, edgeOf(tone), outlineWidth);
}

void Clay::rod(const QPainterPath& way, const Tone& tone, qreal width) const {
    solid(QPainterPathStroker(roundPen(ink, width)).createStroke(way).simplified(), tone);
}

void Clay::inlay(const QPainterPath& shape, const Tone& tone) const {
    painter_.fillPath(shape, theme_.isHighContrast() ? QBrush(tone.body)
                                                     : glaze(tone, shape.boundingRect()));
}

void Clay::fill(const QPainterPath& shape, const QColor& colour) const {
    painter_.fillPath(shape, colour);
}

void Clay::line(const QPainterPath& way, const QColor& colour, qreal width) const {
    painter_.strokePath(way, roundPen(colour, width));
}

void Clay::gloss(const QPainterPath& shape) const {
    if (theme_.isHighContrast())
        return;
    const QRectF bounds = shape.boundingRect();
    QLinearGradient fading(bounds.topLeft(), bounds.bottomLeft());
    fading.setStops({{0, withAlpha(Qt::white, 0.9)}, {1, withAlpha(Qt::white, 0.3)}});
    painter_.fillPath(shape, fading);
}

void Clay::glow(QPointF centre, qreal radius, const QColor& colour) const {
    paintGlow(painter_, centre, radius, colour, theme_);
}

void Clay::glint(QPointF centre, qreal radius, const QColor& colour) const {
    paintGlint(painter_, centre, radius, colour);
}

void Clay::onBothSides(const Parts& parts) const {
    for (int side = 0; side < 2; ++side) {
        parts();
        painter_.scale(-1, 1);
    }
}

void Clay::at(QPointF place, qreal degrees, qreal scale, const Parts& parts) const {
    painter_.save();
    painter_.translate(place);
    painter_.rotate(degrees);
    painter_.scale(scale, scale);
    parts();
    painter_.restore();
}

void Clay::within(const QPainterPath& shape, const Parts& parts) const {
    painter_.save();
    painter_.setClipPath(shape, Qt::IntersectClip);
    parts();
    painter_.restore();
}

void Clay::add(const Picture& picture, QPointF centre, qreal radius) const {
    picture(painter_, {centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)}, theme_);
}

Picture clayPicture(std::function<void(const Clay&)> figure) {
    return [figure = std::move(figure)](QPainter& painter, const QRectF& area, const Theme& theme) {
        figure(Clay(painter, area, theme));
    };
}

} // namespace serpentine
