#include "resources/art/emblems.h"

#include "resources/art/clay/shapes.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

/// Paints an emblem from solid parts, back to front, in the square in the middle of an area.
class Emblem {
public:
    Emblem(QPainter& painter, const QRectF& area, const Theme& theme)
        : square_(painter, squareIn(area, 0.92)), painter_(painter), flat_(theme.isHighContrast()) {
    }

    /// A part with an outline, a lip below, and a gloss at its top left.
    void solid(const QPainterPath& shape, const Tone& tone) const {
        const QPen edge = roundPen(flat_ ? QColor(Qt::black) : outlineOf(tone), 0.15);
        painter_.strokePath(shape.translated(0, 0.05), edge);
        painter_.strokePath(shape, edge);
        inlay(shape, tone);
        if (flat_)
            return;
        const QRectF bounds = shape.boundingRect();
        QRadialGradient gloss(bounds.topLeft() +
                                  QPointF(0.32 * bounds.width(), 0.3 * bounds.height()),
                              0.36 * std::min(bounds.width(), bounds.height()));
        gloss.setStops({{0, withAlpha(Qt::white, 0.7)}, {1, withAlpha(Qt::white, 0)}});
        painter_.fillPath(shape, gloss);
    }
    /// A part that lies flush in another.
    void inlay(const QPainterPath& shape, const Tone& tone) const {
        painter_.fillPath(shape, flat_ ? QBrush(tone.body) : glaze(tone, shape.boundingRect()));
    }

    static QPainterPath polygon(const QPolygonF& corners) {
        QPainterPath path;
        path.addPolygon(corners);
        path.closeSubpath();
        return path;
    }

private:
    UnitSquare square_;
    QPainter& painter_;
    bool flat_;
};

constexpr Tone steel{{0xff, 0xff, 0xff}, {0xb9, 0xc0, 0xe0}, {0x4a, 0x4c, 0x80}};
constexpr Tone engraved{tones::gold.shade, {0xc9, 0x80, 0x1a}, tones::gold.body};

} // namespace

void paintBin(QPainter& painter, const QRectF& area, const Theme& theme) {
    const Emblem bin(painter, area, theme);
    bin.solid(Emblem::polygon({{-0.58, -0.4}, {0.58, -0.4}, {0.44, 0.86}, {-0.44, 0.86}}), steel);
    for (const qreal x : {-0.26, 0.0, 0.26})
        bin.inlay(roundedBox({x - 0.05, -0.14, 0.1, 0.8}, 0.05), tones::grey);
    bin.solid(roundedBox({-0.2, -0.88, 0.4, 0.3}, 0.1), steel);
    bin.solid(roundedBox({-0.72, -0.66, 1.44, 0.26}, 0.12), steel);
}

void paintFlame(QPainter& painter, const QRectF& area, const Theme& theme) {
    QPainterPath flame({0.05, -0.95});
    flame.cubicTo(0.15, -0.45, 0.72, -0.2, 0.72, 0.3);
    flame.cubicTo(0.72, 1.1, -0.72, 1.1, -0.72, 0.3);
    flame.quadTo(-0.72, -0.1, -0.46, -0.42);
    flame.lineTo(-0.3, -0.14);
    flame.quadTo(-0.32, -0.65, 0.05, -0.95);
    QPainterPath heart({0.02, -0.15});
    heart.cubicTo(0.8, 0.6, 0.3, 0.82, 0, 0.82);
    heart.cubicTo(-0.3, 0.82, -0.75, 0.6, 0.02, -0.15);
    const Emblem fire(painter, area, theme);
    fire.solid(flame, tones::orange);
    fire.inlay(heart, {Qt::white, {0xff, 0xe2, 0x4d}, tones::yellow.body});
}

void paintMedal(QPainter& painter, const QRectF& area, const Theme& theme) {
    const Emblem medal(painter, area, theme);
    for (const qreal side : {-1, 1})
        medal.solid(
            Emblem::polygon(
                {{side * 0.7, -0.92}, {side * 0.22, -0.92}, {-side * 0.2, 0}, {side * 0.25, 0}}),
            side < 0 ? tones::blue : tones::red);
    medal.solid(circle({0, 0.3}, 0.6), tones::yellow);
    medal.inlay(Emblem::polygon(starPolygon(5, 0.44, 0.21).translated(0, 0.33)), engraved);
}

Picture medalPicture(int rank) {
    constexpr Tone bronze{{0xff, 0xd0, 0xa8}, {0xd0, 0x7a, 0x3c}, {0x74, 0x36, 0x14}};
    constexpr Tone silver{{0xff, 0xff, 0xff}, {0xc4, 0xcc, 0xe0}, {0x5c, 0x64, 0x84}};
    const Tone metal = std::array{bronze, silver, tones::yellow}.at(rank - 1);
    return [rank, metal](QPainter& painter, const QRectF& area, const Theme& theme) {
        const Emblem medal(painter, area, theme);
        for (const qreal side : {-1, 1})
            medal.solid(Emblem::polygon({{side * 0.66, -0.92},
                                         {side * 0.2, -0.92},
                                         {-side * 0.2, 0},
                                         {side * 0.25, 0}}),
                        side < 0 ? tones::blue : tones::red);
        const QPointF centre(0, 0.22);
        medal.solid(circle(centre, 0.7), metal);
        const qreal size = 0.56 - 0.1 * rank;
        for (int star = 0; star < rank; ++star) {
            const QPointF place =
                centre + polar(rank > 1 ? 0.3 : 0, 1.0 * star / rank + (rank == 2 ? 0.25 : 0));
            medal.inlay(Emblem::polygon(starPolygon(5, size, 0.48 * size).translated(place)),
                        Tone{metal.body, metal.shade, metal.shade});
        }
    };
}

void paintPennant(QPainter& painter, const QRectF& area, const Theme& theme) {
    QPainterPath cloth({-0.5, -0.72});
    cloth.cubicTo(0, -0.85, 0.3, -0.35, 0.85, -0.36);
    cloth.cubicTo(0.4, 0.1, 0, -0.05, -0.5, 0.22);
    cloth.closeSubpath();
    const Emblem pennant(painter, area, theme);
    pennant.solid(cloth, tones::red);
    pennant.solid(roundedBox({-0.64, -0.75, 0.16, 1.65}, 0.08), tones::gold);
    pennant.solid(circle({-0.56, -0.8}, 0.15), tones::gold);
}

void paintPerson(QPainter& painter, const QRectF& area, const Theme& theme) {
    QPainterPath shoulders({-0.74, 0.76});
    shoulders.cubicTo(-0.74, -0.22, 0.74, -0.22, 0.74, 0.76);
    shoulders.quadTo(0, 1, -0.74, 0.76);
    const Emblem person(painter, area, theme);
    person.solid(shoulders, tones::blue);
    person.solid(circle({0, -0.42}, 0.44), tones::blue);
}

void paintStar(QPainter& painter, const QRectF& area, const Theme& theme) {
    paintCutStar(painter, squareIn(area), true, theme);
}

void paintTrophy(QPainter& painter, const QRectF& area, const Theme& theme) {
    const Emblem trophy(painter, area, theme);
    for (const qreal side : {-1, 1}) {
        QPainterPath handle({side * 0.5, -0.62});
        handle.cubicTo(side * 1.1, -0.75, side * 0.95, 0, side * 0.3, 0.02);
        trophy.solid(QPainterPathStroker(roundPen({}, 0.12)).createStroke(handle), tones::gold);
    }
    trophy.solid(Emblem::polygon({{-0.1, 0.2}, {0.1, 0.2}, {0.2, 0.64}, {-0.2, 0.64}}),
                 tones::gold);
    trophy.solid(roundedBox({-0.48, 0.62, 0.96, 0.28}, 0.08), tones::purple);
    QPainterPath cup({-0.58, -0.86});
    cup.cubicTo(-0.66, 0.72, 0.66, 0.72, 0.58, -0.86);
    cup.closeSubpath();
    trophy.solid(cup, tones::yellow);
    trophy.inlay(Emblem::polygon(starPolygon(5, 0.3, 0.14).translated(0, -0.36)), engraved);
}

void paintLamp(QPainter& painter, const QRectF& area, const Theme& theme) {
    QPainterPath bulb({-0.26, 0.46});
    bulb.arcTo(-0.6, -0.92, 1.2, 1.2, 225, -270);
    bulb.lineTo(0.26, 0.46);
    bulb.closeSubpath();
    const Emblem lamp(painter, area, theme);
    lamp.solid(roundedBox({-0.15, 0.66, 0.3, 0.24}, 0.11), steel);
    lamp.solid(bulb, tones::yellow);
    lamp.solid(roundedBox({-0.28, 0.46, 0.56, 0.24}, 0.08), steel);
}

} // namespace serpentine
