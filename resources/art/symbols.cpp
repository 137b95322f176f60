#include "resources/art/symbols.h"

#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

/// A sign within a UnitSquare: filled shapes, and lines that are drawn with a thick pen.
struct Glyph {
    QPainterPath solid;
    QPainterPath lines;

    Glyph& shape(const QPolygonF& corners) {
        solid.addPolygon(corners);
        solid.closeSubpath();
        return *this;
    }
    Glyph& disc(QPointF centre, qreal radius) {
        solid.addEllipse(centre, radius, radius);
        return *this;
    }
    Glyph& line(const QPolygonF& points) {
        lines.addPolygon(points);
        return *this;
    }
    /// The angles are Qt's: degrees anticlockwise from three o'clock.
    Glyph& arc(QPointF centre, qreal radius, qreal from, qreal sweep) {
        const QRectF circle(centre - QPointF(radius, radius), QSizeF(2, 2) * radius);
        lines.arcMoveTo(circle, from);
        lines.arcTo(circle, from, sweep);
        return *this;
    }
    Glyph mirrored() const {
        const QTransform flip = QTransform::fromScale(-1, 1);
        return {flip.map(solid), flip.map(lines)};
    }
};

Glyph gear() {
    QPolygonF teeth;
    for (int tooth = 0; tooth < 8; ++tooth)
        for (const auto& [radius, turn] :
             {std::pair(0.56, -0.3), {0.78, -0.16}, {0.78, 0.16}, {0.56, 0.3}})
            teeth << polar(radius, (tooth + turn) / 8);
    return Glyph().shape(teeth).disc({}, 0.3);
}

Glyph arrow(qreal degreesFromUp) {
    return Glyph().shape(
        QTransform()
            .rotate(degreesFromUp)
            .map(QPolygonF{
                {0, -.7}, {.64, 0}, {.24, 0}, {.24, .62}, {-.24, .62}, {-.24, 0}, {-.64, 0}}));
}

Glyph notes() {
    return Glyph()
        .disc({-.42, .48}, .23)
        .disc({.4, .32}, .23)
        .line({{-.25, .45}, {-.25, -.5}, {.57, -.66}, {.57, .3}});
}

Glyph speaker() {
    return Glyph().shape(
        {{-.74, -.22}, {-.44, -.22}, {-.04, -.58}, {-.04, .58}, {-.44, .22}, {-.74, .22}});
}

Glyph chevron() {
    return Glyph().line({{-.2, -.55}, {.32, 0}, {-.2, .55}});
}

Glyph forwards() {
    return Glyph()
        .shape({{-.66, -.45}, {-.04, 0}, {-.66, .45}})
        .shape({{.1, -.45}, {.72, 0}, {.1, .45}});
}

Glyph turningBack() {
    return Glyph()
        .arc({.18, .18}, .44, 90, -180)
        .line({{.18, -.26}, {-.3, -.26}})
        .line({{.18, .62}, {-.3, .62}})
        .shape({{-.74, -.26}, {-.3, -.64}, {-.3, .12}});
}

Glyph people() {
    Glyph glyph;
    for (const qreal x : {-.44, .44}) {
        glyph.disc({x, -.36}, .21);
        glyph.solid.moveTo(x - .32, .58);
        glyph.solid.cubicTo(x - .38, -.1, x + .38, -.1, x + .32, .58);
        glyph.solid.closeSubpath();
    }
    return glyph;
}

Glyph glyphOf(Symbol symbol) {
    using enum Symbol;
    Glyph glyph;
    switch (symbol) {
    case Again:
        return glyph.arc({0, .04}, .56, 55, 290).shape({{.72, -.14}, {.16, -.22}, {.62, -.72}});
    case Back: return chevron().mirrored();
    case Boards:
        for (const QPointF corner : {QPointF(-.6, -.6), {.17, -.6}, {-.6, .17}, {.17, .17}})
            glyph.shape(QRectF(corner, QSizeF(.43, .43)));
        return glyph;
    case Eye: return glyph.arc({0, .42}, .88, 32, 116).arc({0, -.42}, .88, -32, -116).disc({}, .17);
    case Faster: return forwards();
    case Flag:
        return glyph.line({{-.45, -.66}, {-.45, .7}}).shape({{-.4, -.68}, {.66, -.3}, {-.4, .1}});
    case Folder:
        return glyph.shape(
            {{-.7, -.55}, {-.2, -.55}, {-.04, -.34}, {.7, -.34}, {.7, .52}, {-.7, .52}});
    case Frame:
        for (const QPointF corner : {QPointF(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
            glyph.line({{.58 * corner.x(), .22 * corner.y()},
                        .58 * corner,
                        {.22 * corner.x(), .58 * corner.y()}});
        return glyph;
    case Gear: return gear();
    case Home:
        return glyph.shape({{0, -.7},
                            {.74, 0},
                            {.5, 0},
                            {.5, .62},
                            {.19, .62},
                            {.19, .16},
                            {-.19, .16},
                            {-.19, .62},
                            {-.5, .62},
                            {-.5, 0},
                            {-.74, 0}});
    case Lamp:
        glyph.solid.arcMoveTo(-.48, -.76, .96, .96, -45);
        glyph.solid.arcTo(-.48, -.76, .96, .96, -45, 270);
        glyph.solid.lineTo(-.2, .34);
        glyph.solid.lineTo(.2, .34);
        glyph.solid.closeSubpath();
        return glyph.line({{-.12, .66}, {.12, .66}});
    case Lock: return glyph.arc({0, -.28}, .32, -30, 240).shape(QRectF(-.5, -.08, 1, .7));
    case Map:
        return glyph.shape({{-.74, -.42}, {-.36, -.58}, {-.36, .42}, {-.74, .58}})
            .shape({{-.14, -.58}, {.14, -.44}, {.14, .56}, {-.14, .42}})
            .shape({{.36, -.42}, {.74, -.58}, {.74, .42}, {.36, .58}});
    case Menu:
        for (const qreal y : {-.46, 0.0, .46})
            glyph.line({{-.55, y}, {.55, y}});
        return glyph;
    case Music:
    case MusicOff: return notes();
    case Next: return chevron();
    case Paste:
        return glyph.line({{-.5, -.5}, {.5, -.5}, {.5, .68}, {-.5, .68}, {-.5, -.5}})
            .shape({{-.2, -.7}, {.2, -.7}, {.2, -.36}, {-.2, -.36}});
    case Pause:
        return glyph.shape(QRectF(-.46, -.54, .26, 1.08)).shape(QRectF(.2, -.54, .26, 1.08));
    case Pencil:
        return glyph.shape({{-.68, .68}, {-.58, .24}, {.1, -.44}, {.44, -.1}, {-.24, .58}})
            .shape({{.27, -.61}, {.4, -.74}, {.74, -.4}, {.61, -.27}});
    case People: return people();
    case Photo:
        return glyph.shape({{-.72, .54}, {-.26, -.24}, {.06, .22}, {.3, -.02}, {.72, .54}})
            .disc({.4, -.46}, .17);
    case Play: return glyph.shape({{-.38, -.58}, {.62, 0}, {-.38, .58}});
    case Plus: return glyph.line({{-.55, 0}, {.55, 0}}).line({{0, -.55}, {0, .55}});
    case Power: return glyph.arc({0, .08}, .58, 128, 284).line({{0, -.7}, {0, -.04}});
    case Question:
        glyph.arc({0, -.32}, .35, 165, -230).lines.quadTo(0, .06, 0, .22);
        return glyph.disc({0, .64}, .1);
    case Redo: return turningBack().mirrored();
    case Save:
        return glyph.line({{0, -.66}, {0, -.1}})
            .shape({{-.34, -.14}, {.34, -.14}, {0, .26}})
            .line({{-.62, .24}, {-.62, .62}, {.62, .62}, {.62, .24}});
    case Share:
        return glyph.disc({-.46, 0}, .22)
            .disc({.42, -.48}, .22)
            .disc({.42, .48}, .22)
            .line({{.42, -.48}, {-.46, 0}, {.42, .48}});
    case Skip:
        return glyph.shape({{-.56, -.5}, {.22, 0}, {-.56, .5}}).line({{.52, -.48}, {.52, .48}});
    case Slower: return forwards().mirrored();
    case Sound: return speaker().arc({0, 0}, .33, -35, 70).arc({0, 0}, .72, -42, 84);
    case SoundOff: return speaker();
    case Speech:
        glyph.solid.setFillRule(Qt::WindingFill);
        glyph.solid.addRoundedRect(-.68, -.58, 1.36, .9, .3, .3);
        return glyph.shape({{-.36, .2}, {.08, .2}, {-.44, .68}});
    case Star: return glyph.shape(starPolygon(5, .76, .37).translated(0, .05));
    case Tick: return glyph.line({{-.55, .04}, {-.16, .44}, {.56, -.42}});
    case Trophy:
        glyph.solid.moveTo(-.42, -.66);
        glyph.solid.cubicTo(-.5, .48, .5, .48, .42, -.66);
        glyph.solid.closeSubpath();
        return glyph.arc({-.46, -.26}, .26, 90, 180)
            .arc({.46, -.26}, .26, 90, -180)
            .line({{0, .1}, {0, .6}})
            .line({{-.3, .62}, {.3, .62}});
    case Undo: return turningBack();
    case Up: return arrow(0);
    case Right: return arrow(90);
    case Down: return arrow(180);
    case Left: return arrow(270);
    }
    return glyph;
}

void paintGlyph(QPainter& painter, const Glyph& glyph, const QColor& colour, qreal spread) {
    painter.setPen(roundPen(colour, 0.1 + spread));
    painter.setBrush(colour);
    painter.drawPath(glyph.solid);
    painter.strokePath(glyph.lines, roundPen(colour, 0.22 + spread));
}

} // namespace

void paintSymbol(QPainter& painter, const QRectF& area, Symbol symbol, const QColor& edge) {
    constexpr qreal outline = 0.2;
    const UnitSquare square(painter, area);
    const Glyph glyph = glyphOf(symbol);
    painter.translate(0, 0.04);
    paintGlyph(painter, glyph, edge, outline);
    painter.translate(0, -0.04);
    paintGlyph(painter, glyph, Qt::white, 0);
    if (symbol != Symbol::MusicOff && symbol != Symbol::SoundOff)
        return;
    const Glyph stroke = Glyph().line({{-.7, -.7}, {.7, .7}});
    paintGlyph(painter, stroke, edge, outline);
    paintGlyph(painter, stroke, 0xff7585, 0);
}

} // namespace serpentine
