#include "resources/art/land/easel.h"

#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

constexpr QRgb lamplight = 0xffd860;

/// An upright strip of a drum, between two places from -1, its left edge, to 1.
QList<QPointF> stripOfDrum(QPointF foot, qreal height, qreal below, qreal above, qreal from,
                           qreal to) {
    constexpr int steps = 6;
    QList<QPointF> corners(2 * qsizetype{steps + 1});
    for (int step = 0; step <= steps; ++step) {
        const qreal angle = M_PI_2 * std::lerp(from, to, static_cast<qreal>(step) / steps);
        const QPointF rim(qSin(angle), -0.24 * qCos(angle));
        corners[step] = foot + below * rim;
        corners[corners.size() - 1 - step] = foot + QPointF(0, height) + above * rim;
    }
    return corners;
}

} // namespace

void Easel::paint(QPainter& painter, Prop prop, const Placing& placing, const Climate& climate) {
    const qreal scale = placing.height / 100;
    // No prop reaches further to the side than this.
    const qreal reach = 1.3 * placing.height;
    if (const QRectF bounds(placing.foot - QPointF(reach, reach), QSizeF(2, 2) * reach);
        painter.hasClipping() && !painter.clipBoundingRect().intersects(bounds))
        return;
    painter.save();
    painter.translate(placing.foot);
    painter.scale(scale, -scale);
    Easel easel(painter, climate, placing.haze, placing.outline / scale);
    prop(easel);
    painter.restore();
}

QColor Easel::seen(const QColor& colour, qreal light) const {
    return blended(climate_.lit(colour, light), haze_ < 0 ? ink : climate_.mist, qAbs(haze_));
}

void Easel::choose(const QColor& colour, qreal light, bool isOutlined) {
    painter_.setBrush(seen(colour, light));
    painter_.setPen(isOutlined && outline_ > 0 ? roundPen(seen(colour.darker(135), -0.7), outline_)
                                               : QPen(Qt::NoPen));
}

void Easel::shape(const QColor& colour, const QList<QPointF>& corners, qreal light) {
    if (outline_ > 0) {
        choose(colour, light, true);
        painter_.drawPolygon(corners);
    }
    patch(colour, corners, light);
}

void Easel::patch(const QColor& colour, const QList<QPointF>& corners, qreal light) {
    choose(colour, light, false);
    painter_.drawPolygon(corners);
}

void Easel::spot(const QColor& colour, QPointF centre, qreal across, qreal up, qreal light) {
    choose(colour, light, false);
    painter_.drawEllipse(centre, across, up);
}

void Easel::line(const QColor& colour, qreal width, const QList<QPointF>& points, qreal light) {
    painter_.setPen(roundPen(seen(colour, light), width));
    painter_.drawPolyline(points);
}

void Easel::leaf(const QColor& colour, QPointF root, QPointF via, QPointF tip, qreal width,
                 qreal light) {
    const QLineF across = QLineF(root, tip).normalVector().unitVector();
    const QPointF side = width * QPointF(across.dx(), across.dy());
    QPainterPath path(root);
    path.quadTo(via + side, tip);
    path.quadTo(via - side, root);
    choose(colour, light, false);
    painter_.drawPath(path);
}

void Easel::ball(const QColor& colour, QPointF centre, qreal radius, qreal light) {
    choose(colour, light - 0.36, true);
    painter_.drawEllipse(centre, radius, radius);
    spot(colour, centre + radius * QPointF(-0.09, 0.12), 0.84 * radius, 0.83 * radius, light);
    spot(colour, centre + radius * QPointF(-0.27, 0.4), 0.46 * radius, 0.38 * radius, light + 0.4);
}

void Easel::drum(const QColor& colour, QPointF foot, qreal height, qreal below, qreal above) {
    shape(colour, stripOfDrum(foot, height, below, above, -1, 1));
    patch(colour, stripOfDrum(foot, height, below, above, 0.24, 1), -0.4);
    patch(colour, stripOfDrum(foot, height, below, above, -0.58, -0.24), 0.45);
}

void Easel::dome(const QColor& colour, QPointF foot, qreal radius, qreal height) {
    const auto upTo = [&](qreal right) {
        QList<QPointF> corners;
        for (int step = 0; step < 28; ++step) {
            const QPointF at = polar(1, step / 28.0);
            corners << foot + QPointF(at.x() * radius * (at.x() > 0 ? right : 1),
                                      at.y() * (at.y() > 0 ? height : 0.2 * radius));
        }
        return corners;
    };
    shape(colour, upTo(1), -0.36);
    patch(colour, upTo(0.66));
    spot(colour, foot + QPointF(-0.36 * radius, 0.62 * height), 0.26 * radius, 0.17 * height, 0.5);
}

void Easel::block(const QColor& colour, QPointF foot, qreal width, qreal height) {
    const QRectF whole(foot.x() - width / 2, foot.y(), width, height);
    shape(colour, QPolygonF(whole), 0.12);
    patch(colour, QPolygonF(whole.adjusted(width - std::min(width / 4, 14.0), 0, 0, 0)), -0.36);
}

void Easel::arch(const QColor& colour, QPointF foot, qreal width, qreal height) {
    QList<QPointF> corners{foot + QPointF(width / 2, 0), foot - QPointF(width / 2, 0)};
    for (int step = 0; step <= 8; ++step)
        corners << foot + QPointF(0, height - width / 2) - polar(width / 2, 0.25 - step / 16.0);
    shape(colour, corners);
}

void Easel::window(QPointF foot, qreal width, qreal height) {
    if (!climate_.isDusk)
        return arch(0x34488c, foot, width, height);
    glow(lamplight, foot + QPointF(0, height / 2), 1.5 * height);
    Climate bright = climate_;
    bright.ambient = Qt::white;
    Easel(painter_, bright, haze_ / 4, 0).arch(lamplight, foot, width, height);
}

void Easel::flag(QPointF foot) {
    line(0x6a4430, 1.2, {foot, foot + QPointF(0, 14)});
    shape(0xffc41f, {foot + QPointF(0, 14), foot + QPointF(13, 10.5), foot + QPointF(0, 7)}, 0.3);
}

void Easel::glow(const QColor& colour, QPointF centre, qreal radius) {
    paintHaze(painter_, {centre - QPointF(radius, radius), QSizeF(2, 2) * radius},
              withAlpha(colour, climate_.isDusk ? 0.6 : 0.35));
}

void Easel::add(Prop prop, QPointF foot, qreal scale, qreal degrees) {
    painter_.save();
    painter_.translate(foot);
    painter_.rotate(-degrees);
    painter_.scale(scale, scale);
    Easel part(painter_, climate_, haze_, outline_ / scale);
    prop(part);
    painter_.restore();
}

void Easel::addShining(Prop prop) {
    Climate bright = climate_;
    bright.ambient = Qt::white;
    bright.isDusk = false;
    Easel part(painter_, bright, 0.7 * haze_, outline_);
    prop(part);
}

void paintHaze(QPainter& painter, const QRectF& area, const QColor& colour) {
    const UnitSquare square(painter, area);
    QRadialGradient light({}, 1);
    light.setStops(
        {{0, colour}, {0.45, withAlpha(colour, 0.4 * colour.alphaF())}, {1, withAlpha(colour, 0)}});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(-1, -1, 2, 2), light);
}

} // namespace serpentine
