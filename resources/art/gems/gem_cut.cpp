#include "resources/art/gems/gem_cut.h"

#include "resources/art/shine.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

using gems::Colour;

/// In a stone of a few pixels, fine work is invisible and slow to draw.
bool isTiny(const QPainter& painter) {
    return painter.deviceTransform().map(QLineF(0, 0, 1, 0)).length() < 9;
}

QPointF middleOf(const QPolygonF& polygon) {
    QPointF middle;
    for (const QPointF corner : polygon)
        middle += corner / static_cast<qreal>(polygon.size());
    return middle;
}

void fillFacet(QPainter& painter, const QPolygonF& facet, const QBrush& brush) {
    painter.setBrush(brush);
    painter.drawPolygon(facet);
}

/// The facets of the underside show through the top, and are lit from the opposite side.
void paintTable(QPainter& painter, const QPolygonF& table, const Tone& tone) {
    const QPointF point = middleOf(table) + QPointF(0.03, 0.05);
    fillFacet(painter, table, tone.body);
    for (qsizetype index = 0; index < table.size(); ++index) {
        const QLineF edge(table[(index + 1) % table.size()], table[index]);
        fillFacet(painter, {{point, edge.p1(), edge.p2()}},
                  withAlpha(facetColour(tone, edge, index % 2 == 0 ? 0.3 : 0), 0.6));
    }
    const QRectF bounds = table.boundingRect();
    QLinearGradient gloss(bounds.topLeft(), bounds.bottomRight() - QPointF(0.25, 0));
    gloss.setStops({{0.05, withAlpha(Qt::white, 0.8)},
                    {0.5, withAlpha(tone.light, 0.3)},
                    {0.52, withAlpha(tone.light, 0)}});
    painter.setPen(roundPen(withAlpha(blended(tone.light, Qt::white, 0.5), 0.75), 0.024));
    fillFacet(painter, table, gloss);
    painter.setPen(Qt::NoPen);
}

} // namespace

const Tone& gemTone(Colour colour) {
    static constexpr std::array<Tone, gems::colourCount> all{{
        {{0xff, 0x88, 0x88}, {0xf4, 0x0c, 0x2c}, {0x74, 0x00, 0x20}},
        {{0xff, 0xfd, 0xb0}, {0xff, 0xd4, 0x12}, {0xc2, 0x74, 0x00}},
        {{0x9c, 0xf0, 0xff}, {0x10, 0x8c, 0xff}, {0x06, 0x2c, 0xa8}},
        {{0xbc, 0xff, 0x8c}, {0x1c, 0xd4, 0x3c}, {0x00, 0x68, 0x2e}},
        {{0xfa, 0xb0, 0xff}, {0xbc, 0x2c, 0xfa}, {0x54, 0x08, 0xa4}},
        {{0xff, 0xff, 0xff}, {0xd4, 0xe0, 0xf8}, {0x58, 0x68, 0xac}},
        {{0xff, 0xd8, 0x8c}, {0xff, 0x78, 0x0c}, {0xb0, 0x2c, 0x00}},
    }};
    return all.at(static_cast<std::size_t>(colour));
}

QPolygonF gemOutline(Colour colour) {
    // clang-format off
    switch (colour) {
    case Colour::Red:
        return QPolygonF({{-.52, -.8}, {.52, -.8}, {.79, -.53}, {.79, .51},
                          {.52, .78}, {-.52, .78}, {-.79, .51}, {-.79, -.53}});
    case Colour::Yellow: return QPolygonF({{0, -.93}, {.86, -.02}, {0, .89}, {-.86, -.02}});
    case Colour::Blue: return QPolygonF({{-.52, -.76}, {.52, -.76}, {.91, -.25}, {0, .87}, {-.91, -.25}});
    case Colour::Green:
        return QPolygonF({{0, -.92}, {.73, -.49}, {.73, .45}, {0, .88}, {-.73, .45}, {-.73, -.49}});
    case Colour::Purple:
        return QPolygonF({{-.09, -.85}, {.09, -.85}, {.91, .61}, {.82, .76}, {-.82, .76}, {-.91, .61}});
    case Colour::White: return regularPolygon(12, .86, 1.0 / 24).translated(0, -.01);
    case Colour::Orange: break;
    }
    // clang-format on
    return starPolygon(5, .96, .58).translated(0, .05);
}

QPolygonF regularPolygon(int corners, qreal radius, qreal startTurns) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner)
        polygon << polar(radius, startTurns + static_cast<qreal>(corner) / corners);
    return polygon;
}

QColor facetColour(const Tone& tone, const QLineF& edge, qreal lift) {
    const QLineF normal = edge.normalVector().unitVector();
    const qreal light = std::clamp(lift - 0.42 * normal.dx() - 0.62 * normal.dy(), -1.0, 1.0);
    return blended(tone.body, light > 0 ? tone.light : tone.shade, qAbs(light));
}

QPolygonF paintFacets(QPainter& painter, const QPolygonF& outline, const Tone& tone,
                      const Theme& theme) {
    const bool tiny = isTiny(painter);
    painter.setPen(Qt::NoPen);
    if (!tiny)
        fillFacet(painter, outline.translated(0.03, 0.1), withAlpha(Qt::black, 0.4));
    painter.setPen(roundPen(theme.isHighContrast() ? theme.line : outlineOf(tone), 0.09));
    painter.drawPolygon(outline);
    painter.setPen(Qt::NoPen);
    fillFacet(painter, outline, tone.body);

    const QPointF middle = middleOf(outline);
    QPolygonF table;
    for (const QPointF corner : outline)
        table << middle + (corner - middle) * 0.55 - QPointF(0.01, 0.035);
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const qsizetype next = (index + 1) % outline.size();
        const QLineF edge(outline[index], outline[next]);
        fillFacet(painter, {{edge.p1(), edge.p2(), table[next], table[index]}},
                  facetColour(tone, edge, -0.12));
        if (tiny || edge.length() < 0.3)
            continue;
        fillFacet(painter, {{edge.center(), table[next], table[index]}},
                  facetColour(tone, edge, 0.3));
        fillFacet(painter, {{edge.center(), edge.p2(), table[next]}},
                  facetColour(tone, edge, edge.dx() + edge.dy() > 0 ? -0.36 : 0.08));
    }
    return table;
}

void paintJewel(QPainter& painter, Colour colour, const Theme& theme) {
    const Tone& tone = gemTone(colour);
    const QPolygonF outline = gemOutline(colour);
    const QPolygonF table = paintFacets(painter, outline, tone, theme);
    if (isTiny(painter))
        return fillFacet(painter, table, blended(tone.body, tone.light, 0.3));
    paintTable(painter, table, tone);

    // The light that enters at the top left gathers low on the other side.
    QRadialGradient inner(middleOf(outline) + QPointF(0.2, 0.34), 0.5);
    inner.setStops({{0, withAlpha(tone.light, 0.8)},
                    {0.45, withAlpha(blended(tone.light, tone.body, 0.5), 0.42)},
                    {1, withAlpha(tone.body, 0)}});
    QLinearGradient rim(-0.5, -0.7, 0.5, 0.7);
    rim.setStops({{0, withAlpha(Qt::white, 0.85)}, {0.6, withAlpha(tone.body, 0.7)}});
    painter.setPen(QPen(rim, 0.03, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    fillFacet(painter, QTransform::fromScale(0.985, 0.985).map(outline), inner);
    painter.setPen(Qt::NoPen);

    const QPointF lit =
        std::ranges::min(table, {}, [](QPointF at) { return at.x() + 1.2 * at.y(); });
    paintGlow(painter, lit, 0.2, withAlpha(Qt::white, 0.8), theme);
    paintGlint(painter, lit, 0.27);
}

} // namespace serpentine
