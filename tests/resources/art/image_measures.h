#pragma once

#include "resources/art/picture.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {

inline constexpr int smallSide = 40;

/// The picture on nothing, with a clear margin around its area.
inline QImage imageOf(const Picture& picture, int margin = 0, int side = smallSide,
                      Theme::Kind kind = Theme::Kind::Dark) {
    return rasterised(QSize(side, side) + 2 * QSize(margin, margin), 1,
                      [&](QPainter& painter, const QRectF& whole) {
                          picture(painter, whole - (QMarginsF() + margin), Theme::of(kind));
                      })
        .toImage();
}

template <typename Test>
int pixelsWhere(const QImage& image, const Test& test) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += test(QPoint(x, y)) ? 1 : 0;
    return count;
}

inline bool isCovered(const QImage& image, QPoint point) {
    return qAlpha(image.pixel(point)) > 127;
}

inline int pixelsOutside(const QImage& image, int margin) {
    const QRect area = image.rect() - (QMargins() + margin);
    return pixelsWhere(image,
                       [&](QPoint at) { return !area.contains(at) && isCovered(image, at); });
}

/// The share of the pixels that plainly differ.
inline qreal changeBetween(const QImage& one, const QImage& other) {
    const int changed = pixelsWhere(one, [&](QPoint at) {
        const QRgb a = one.pixel(at);
        const QRgb b = other.pixel(at);
        return qAbs(qRed(a) - qRed(b)) + qAbs(qGreen(a) - qGreen(b)) + qAbs(qBlue(a) - qBlue(b)) >
               60;
    });
    return 1.0 * changed / (one.width() * one.height());
}

/// Of the pixels that either covers, the share that only one does.
inline qreal shapeChangeBetween(const QImage& one, const QImage& other) {
    return 1.0 *
           pixelsWhere(one, [&](QPoint at) { return isCovered(one, at) != isCovered(other, at); }) /
           pixelsWhere(one, [&](QPoint at) { return isCovered(one, at) || isCovered(other, at); });
}

inline qreal leastAmong(const QList<QImage>& images,
                        qreal (*measure)(const QImage&, const QImage&)) {
    qreal least = 1;
    for (qsizetype one = 0; one < images.size(); ++one)
        for (qsizetype other = 0; other < one; ++other)
            least = std::min(least, measure(images[one], images[other]));
    return least;
}

} // namespace serpentine
