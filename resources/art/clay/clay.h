#pragma once

#include "resources/art/clay/shapes.h"
#include "resources/art/picture.h"
#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"
#include "resources/theme/tones.h"

namespace serpentine {

namespace clays {
inline constexpr Tone snow{{0xff, 0xff, 0xff}, {0xf4, 0xf2, 0xff}, {0x7f, 0x78, 0xb8}};
inline constexpr Tone cream{{0xff, 0xfd, 0xf2}, {0xff, 0xe9, 0xc0}, {0xb5, 0x79, 0x3a}};
inline constexpr Tone pink{{0xff, 0xe0, 0xea}, {0xff, 0x8f, 0xb4}, {0xb0, 0x2a, 0x62}};
inline constexpr Tone sky{{0xe6, 0xfd, 0xff}, {0x4f, 0xd8, 0xff}, {0x0f, 0x62, 0xb8}};
inline constexpr Tone wood{{0xf0, 0xbc, 0x7c}, {0xb9, 0x72, 0x2f}, {0x5e, 0x2d, 0x10}};
inline constexpr Tone silver{{0xff, 0xff, 0xff}, {0xbc, 0xc6, 0xe6}, {0x4a, 0x4c, 0x80}};
inline constexpr Tone coal{{0x8a, 0x90, 0xb8}, {0x34, 0x34, 0x5a}, {0x0a, 0x08, 0x16}};
} // namespace clays

/// Builds a figure from plump, outlined parts, back to front. While it lives, the square in the
/// middle of its area spans -100 to 100 on both axes. In high contrast every part is flat.
class Clay {
public:
    using Parts = std::function<void()>;

    static constexpr qreal outlineWidth = 5.5;

    Clay(QPainter& painter, const QRectF& area, const Theme& theme);

    /// A rounded part. Its `markings` are cut off at its edge, and lie under its shading.
    void solid(const QPainterPath& shape, const Tone& tone, const Parts& markings = {}) const;
    /// A rounded part along a line.
    void rod(const QPainterPath& way, const Tone& tone, qreal width) const;
    /// A part that lies flush in another.
    void inlay(const QPainterPath& shape, const Tone& tone) const;
    void fill(const QPainterPath& shape, const QColor& colour) const;
    void line(const QPainterPath& way, const QColor& colour, qreal width) const;
    /// The reflection of a lamp.
    void gloss(const QPainterPath& shape) const;
    void glow(QPointF centre, qreal radius, const QColor& colour) const;
    void glint(QPointF centre, qreal radius, const QColor& colour = Qt::white) const;

    /// Draws the parts, and then their mirror image.
    void onBothSides(const Parts& parts) const;
    /// Draws the parts with their origin at `place`.
    void at(QPointF place, qreal degrees, qreal scale, const Parts& parts) const;
    void within(const QPainterPath& shape, const Parts& parts) const;
    /// Draws other art as a part of the figure.
    void add(const Picture& picture, QPointF centre, qreal radius) const;

private:
    QColor edgeOf(const Tone& tone) const;

    UnitSquare square_;
    QPainter& painter_;
    const Theme& theme_;
};

/// The picture of what `figure` builds.
Picture clayPicture(std::function<void(const Clay&)> figure);

} // namespace serpentine
