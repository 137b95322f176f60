#include "editor/panels/icons.h"

#include "resources/theme/drawing.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>

namespace serpentine {
namespace {

/// The drawings are made on a square of this side.
constexpr qreal side = 24;

QPainterPath strokes(std::initializer_list<QList<QPointF>> lines) {
    QPainterPath path;
    for (const QList<QPointF>& line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath flipped(const QPainterPath& path) {
    return QTransform(-1, 0, 0, 1, side, 0).map(path);
}

QPainterPath chevron() {
    return strokes({{{15, 5}, {8, 12}, {15, 19}}});
}

QPainterPath undoArrow() {
    QPainterPath path = strokes({{{9, 4}, {4, 9}, {9, 14}}, {{4, 9}, {14, 9}}});
    path.arcTo(8.5, 9, 11, 11, 90, -180);
    path.lineTo(10, 20);
    return path;
}

QPainterPath bucket() {
    QPainterPath path =
        strokes({{{7, 2.5}, {17, 12.5}, {10, 19.5}, {2.5, 12}, {9.5, 5}}, {{3, 12.5}, {17, 12.5}}});
    path.moveTo(20, 15.5);
    path.cubicTo(25, 23, 15, 23, 20, 15.5);
    return path;
}

QPainterPath marquee() {
    QPainterPath path;
    const QPainterPath quarter = strokes({{{-8, -5}, {-8, -8}, {-5, -8}}, {{-1, -8}, {1, -8}}});
    for (int angle = 0; angle < 360; angle += 90)
        path.addPath(QTransform::fromTranslate(side / 2, side / 2).rotate(angle).map(quarter));
    return path;
}

QPainterPath mirror() {
    return strokes({{{12, 3}, {12, 21}},
                    {{8.5, 7}, {8.5, 17}, {2.5, 12}, {8.5, 7}},
                    {{15.5, 7}, {15.5, 17}, {21.5, 12}, {15.5, 7}}});
}

QPainterPath lens(bool plus) {
    QPainterPath path = strokes({{{15.5, 15.5}, {21, 21}}, {{7.5, 10.5}, {13.5, 10.5}}});
    path.addEllipse(QPointF(10.5, 10.5), 7, 7);
    if (plus)
        path.addPath(strokes({{{10.5, 7.5}, {10.5, 13.5}}}));
    return path;
}

QPainterPath target() {
    QPainterPath path = strokes(
        {{{12, 2}, {12, 8}}, {{12, 16}, {12, 22}}, {{2, 12}, {8, 12}}, {{16, 12}, {22, 12}}});
    path.addEllipse(QPointF(12, 12), 7, 7);
    return path;
}

QPainterPath outlineOf(Glyph glyph) {
    switch (glyph) {
    case Glyph::Back: return chevron();
    case Glyph::Forward: return flipped(chevron());
    case Glyph::New:
        return strokes({{{14, 3}, {5, 3}, {5, 21}, {19, 21}, {19, 8}, {14, 3}},
                        {{9, 13}, {15, 13}},
                        {{12, 10}, {12, 16}}});
    case Glyph::Open:
        return strokes({{{19, 11}, {19, 7.5}, {11, 7.5}, {9, 5}, {3, 5}, {3, 19}},
                        {{3, 19}, {6.5, 11}, {22, 11}, {18.5, 19}, {3, 19}}});
    case Glyph::Save:
        return strokes({{{4, 4}, {16, 4}, {20, 8}, {20, 20}, {4, 20}, {4, 4}},
                        {{8, 4}, {8, 8.5}, {14, 8.5}},
                        {{8, 20}, {8, 13}, {16, 13}, {16, 20}}});
    case Glyph::Undo: return undoArrow();
    case Glyph::Redo: return flipped(undoArrow());
    case Glyph::Brush:
        return strokes({{{3.5, 20.5}, {5, 15}, {16.5, 3.5}, {20.5, 7.5}, {9, 19}, {3.5, 20.5}},
                        {{13.5, 6.5}, {17.5, 10.5}}});
    case Glyph::Fill: return bucket();
    case Glyph::Rectangle: return strokes({{{3.5, 6}, {20.5, 6}, {20.5, 18}, {3.5, 18}, {3.5, 6}}});
    case Glyph::Erase:
        return strokes(
            {{{20, 20}, {8, 20}, {3, 15}, {14, 4}, {21, 11}, {12, 20}}, {{8, 10}, {15, 17}}});
    case Glyph::Select: return marquee();
    case Glyph::MirrorHorizontally: return mirror();
    case Glyph::MirrorVertically: return QTransform(0, 1, 1, 0, 0, 0).map(mirror());
    case Glyph::ZoomIn: return lens(true);
    case Glyph::ZoomOut: return lens(false);
    case Glyph::Target: return target();
    case Glyph::Fit: break;
    }
    return strokes({{{14, 4}, {20, 4}, {20, 10}},
                    {{10, 20}, {4, 20}, {4, 14}},
                    {{20, 4}, {14, 10}},
                    {{4, 20}, {10, 14}}});
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const UnitSquare square(*painter, rect);
        painter->translate(-1, -1);
        painter->scale(2 / side, 2 / side);
        painter->strokePath(outlineOf(glyph_),
                            roundPen(QGuiApplication::palette().color(group, QPalette::Text), 1.8));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return rasterised(size, 1, [&](QPainter& painter, const QRectF& rect) {
            paint(&painter, rect.toRect(), mode, state);
        });
    }

private:
    Glyph glyph_;
};

} // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

} // namespace serpentine
