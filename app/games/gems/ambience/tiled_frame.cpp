#include "app/games/gems/ambience/tiled_frame.h"

#include <vector>

namespace serpentine {

namespace {

/// A run of pixels on one axis, and where in the picture it comes from.
struct TileRun {
    int from = 0;
    int to = 0;
    int length = 0;
};

std::vector<TileRun> tileRuns(int first, int length, int corner) {
    const int end = first + length - corner;
    std::vector<TileRun> runs{{0, first, corner}, {2 * corner, end, corner}};
    for (int at = first + corner; at < end; at += corner)
        runs.push_back({corner, at, std::min(corner, end - at)});
    return runs;
}

} // namespace

TiledFrame::TiledFrame(qreal reach, qreal pixelRatio,
                       const std::function<void(QPainter&, const QRectF&)>& paint)
    : reach_(qCeil(reach * pixelRatio)), corner_(2 * reach_),
      picture_(rasterised(QSizeF(3, 3) * corner_ / pixelRatio, pixelRatio,
                          [&](QPainter& painter, const QRectF& whole) {
                              paint(painter, whole - (QMarginsF() + reach_ / pixelRatio));
                          })) {}

void TiledFrame::draw(QPainter& painter, const QRectF& outline, const QRectF& exposed) const {
    const qreal ratio = picture_.devicePixelRatio();
    const QRect whole =
        QRect((outline.topLeft() * ratio).toPoint(), (outline.size() * ratio).toSize()) +
        (QMargins() + reach_);
    // A view may begin on half a pixel. Each tile goes just short of a whole one, because Qt drops
    // a picture that begins any part of a pixel into the last row of the clip.
    const QPointF origin = painter.deviceTransform().map(QPointF());
    const QPointF nudge = (origin.toPoint() - origin - QPointF(0.01, 0.01)) / ratio;
    const std::vector<TileRun> columns = tileRuns(whole.left(), whole.width(), corner_);
    for (const TileRun& row : tileRuns(whole.top(), whole.height(), corner_)) {
        for (const TileRun& column : columns) {
            const QRect source(column.from, row.from, column.length, row.length);
            const QRectF place(QPointF(column.to, row.to) / ratio, QSizeF(source.size()) / ratio);
            if ((row.from != corner_ || column.from != corner_) && place.intersects(exposed))
                painter.drawPixmap(place.topLeft() + nudge, picture_, source);
        }
    }
}

} // namespace serpentine
