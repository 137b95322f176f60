#include "resources/art/land/map_land.h"

#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

void paintBorderLine(const RegionCanvas& canvas) {
    canvas.painter.setPen(QPen(canvas.theme.line, 3, Qt::DashLine));
    if (!canvas.region.isFirst)
        canvas.painter.drawLine(QPointF(), QPointF(0, regionSize.height()));
}

} // namespace

void MapLand::add(const Scenery& scenery, int stops, const Picture& emblem) {
    const bool isFirst = regions_.isEmpty();
    if (!isFirst)
        regions_.last().isLast = false;
    regions_ << Region{scenery, Trail(static_cast<int>(regions_.size()), stops), emblem, isFirst,
                       true};
}

int MapLand::regionAt(qreal x) const {
    return std::clamp(qFloor(x / regionSize.width()), 0, static_cast<int>(regions_.size()) - 1);
}

QPointF MapLand::pointAt(qreal place) const {
    qsizetype index = 0;
    while (index + 1 < regions_.size() && place > regions_[index].trail.stops() - 0.5)
        place -= regions_[index++].trail.stops();
    return regions_[index].trail.pointAt(place) + QPointF(index * regionSize.width(), 0);
}

void MapLand::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    constexpr qreal overhang = 280;
    using Layers = QList<void (*)(const RegionCanvas&)>;
    const Layers layers = theme.isHighContrast()
                              ? Layers{paintBorderLine, paintRegionRoad}
                              : Layers{paintRegionSky,   paintRegionRange, paintRegionGround,
                                       paintRegionWater, paintRegionRoad,  paintRegionThings};
    painter.fillRect(area, theme.window);
    for (const auto paintLayer : layers)
        for (int index = regionAt(area.left() - overhang);
             index <= regionAt(area.right() + overhang); ++index) {
            const Region& region = regions_[index];
            const qreal left = index * regionSize.width();
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setClipRect(area.adjusted(-1, 0, 1, 0));
            painter.translate(left, 0);
            paintLayer({painter, region, area.translated(-left, 0),
                        Climate::of(region.scenery, theme), theme});
            painter.restore();
        }
}

} // namespace serpentine
