#include "resources/art/land/sky.h"

#include "resources/art/land/props.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

QPointF somewhereIn(const QRectF& area, Random& random) {
    const qreal across = randomShare(random);
    return area.topLeft() + QPointF(across * area.width(), randomShare(random) * area.height());
}

void paintCloud(QPainter& painter, QPointF foot, qreal size, qreal lean, const Climate& climate) {
    const QColor top =
        climate.isDusk ? blended(climate.sky, climate.horizon, 0.3).lighter(112) : Qt::white;
    const QColor below =
        climate.isDusk ? climate.horizon.lighter(108) : blended(climate.sky, Qt::white, 0.62);
    QPainterPath cloud;
    cloud.setFillRule(Qt::WindingFill);
    for (const auto& [x, radius] : {std::pair(-1.2, 0.16),
                                    {-0.82, 0.3},
                                    {-0.25, 0.5},
                                    {0.42, 0.38},
                                    {0.92, 0.24},
                                    {1.26, 0.13}})
        cloud.addEllipse(foot + size * QPointF(lean * x, -radius), size * radius, size * radius);
    cloud.addRect(QRectF(foot + size * QPointF(-1.22, -0.2), size * QSizeF(2.44, 0.2)));
    painter.fillPath(cloud, downwards(foot.y() - size, foot.y(), {{0.3, top}, {1, below}}));
}

void paintCaveRoof(QPainter& painter, const QRectF& area, const Climate& climate, Random& random) {
    painter.save();
    painter.translate(0, area.top());
    painter.scale(1, -1);
    for (const auto& [haze, reach] : {std::pair(0.2, 0.56), {-0.45, 0.32}})
        for (int place = 0; 64 * place < area.width(); ++place)
            Easel::paint(painter, props::stalagmite,
                         {{area.left() + 64 * (place + randomShare(random)), 10},
                          (0.5 + randomShare(random)) * reach * std::max(area.height(), 340.0),
                          haze},
                         climate);
    painter.restore();
}

} // namespace

QLinearGradient downwards(qreal top, qreal bottom, const QGradientStops& stops) {
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops(stops);
    return gradient;
}

QGradientStops skyStops(const Climate& climate) {
    return {{0, climate.zenith}, {0.5, climate.sky}, {0.92, climate.horizon}};
}

void paintSunlitSky(QPainter& painter, const QRectF& area, QPointF sun, const Climate& climate) {
    // It is all soft, so it is worked out small and stretched.
    constexpr int rows = 90;
    const qreal scale = rows / area.height();
    QImage small(qCeil(area.width() * scale), rows, QImage::Format_RGB32);
    QPainter onto(&small);
    onto.scale(scale, scale);
    onto.translate(-area.topLeft());
    const QRectF whole = area.adjusted(0, 0, 2 / scale, 0);
    onto.fillRect(whole, downwards(area.top(), area.bottom(), skyStops(climate)));

    const QColor light = climate.isDusk ? climate.horizon.lighter(135) : QColor(0xfffce0);
    QConicalGradient rays(sun, 0);
    QGradientStops stops;
    constexpr int count = 13;
    for (int edge = 0; edge < 4 * count; ++edge)
        stops.append({(edge / 2.0 + (edge % 2 == 0 ? 0.66 : 0.84)) / (4.0 * count),
                      withAlpha(light, edge % 4 < 2 ? 0.09 : 0)});
    rays.setStops(stops);
    onto.fillRect(whole, rays);

    QRadialGradient glow(sun, std::hypot(area.width() / 2, area.height()));
    const QColor corner = climate.zenith.darker(135);
    glow.setStops({{0, QColor(0xfff8d8)},
                   {0.12, withAlpha(light, 0.8)},
                   {0.3, withAlpha(light, 0.26)},
                   {0.56, withAlpha(light, 0)},
                   {0.57, withAlpha(corner, 0)},
                   {1, withAlpha(corner, 0.75)}});
    onto.fillRect(whole, glow);
    onto.end();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, small);
    painter.restore();
}

void paintOverhead(QPainter& painter, const QRectF& area, const Habitat& habitat,
                   const Climate& climate, Random random) {
    if (habitat.form == Habitat::Form::Cave)
        return paintCaveRoof(painter, area, climate, random);
    for (int star = 0; climate.isDusk && 22 * star < area.width(); ++star) {
        const QPointF at = somewhereIn(area.adjusted(0, 0, 0, -0.55 * area.height()), random);
        paintGlint(painter, at, star % 7 == 0 ? 8 : 2.5 + 2 * randomShare(random), 0xfff4e8);
    }
    const qreal size = std::min(area.height() / 5, 62.0);
    for (const auto& [across, down, scale] :
         {std::tuple(0.07, 0.42, 1.1), {0.24, 0.56, 0.6}, {0.93, 0.37, 0.9}, {0.78, 0.52, 0.66}}) {
        const QPointF at(area.width() * (across + 0.04 * randomShare(random)),
                         area.height() * (down + 0.06 * randomShare(random)));
        paintCloud(painter, area.topLeft() + at, size * scale, across < 0.5 ? 1 : -1, climate);
    }
}

void paintSparks(QPainter& painter, const QRectF& area, int count, const Climate& climate,
                 Random random) {
    QImage spark(32, 32, QImage::Format_ARGB32_Premultiplied);
    spark.fill(Qt::transparent);
    QPainter onto(&spark);
    paintHaze(onto, spark.rect(), withAlpha(climate.spark, climate.isDusk ? 0.75 : 0.4));
    onto.setRenderHint(QPainter::Antialiasing);
    onto.setPen(Qt::NoPen);
    onto.setBrush(blended(climate.spark, Qt::white, 0.6));
    onto.drawEllipse(QPointF(16, 16), 2.8, 2.8);
    onto.end();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int made = 0; made < count; ++made) {
        const qreal side = 14 + 22 * randomShare(random);
        painter.drawImage(QRectF(somewhereIn(area, random), QSizeF(side, side)), spark);
    }
}

} // namespace serpentine
