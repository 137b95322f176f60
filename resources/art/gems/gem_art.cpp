#include "resources/art/gems/gem_art.h"

#include "resources/art/gems/obstacle_art.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"

#include <QLocale>

namespace serpentine {
namespace {

using gems::Colour;
using gems::Kind;

QPolygonF regularPolygon(int corners, qreal radius, qreal startTurns = 0) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner)
        polygon << polar(radius, startTurns + static_cast<qreal>(corner) / corners);
    return polygon;
}

/// Each colour has its own shape, for colour-blind players. Corners run clockwise.
QPolygonF outlineOf(Colour colour) {
    // clang-format off
    switch (colour) {
    case Colour::Red:
        return QPolygonF({{-.5, -.7}, {.5, -.7}, {.7, -.5}, {.7, .5},
                          {.5, .7}, {-.5, .7}, {-.7, .5}, {-.7, -.5}});
    case Colour::Yellow: return QPolygonF({{0, -.86}, {.74, 0}, {0, .86}, {-.74, 0}});
    case Colour::Blue: return QPolygonF({{-.48, -.66}, {.48, -.66}, {.84, -.2}, {0, .8}, {-.84, -.2}});
    case Colour::Green:
        return QPolygonF({{0, -.85}, {.6, -.46}, {.6, .46}, {0, .85}, {-.6, .46}, {-.6, -.46}});
    case Colour::Purple:
        return QPolygonF({{-.08, -.76}, {.08, -.76}, {.83, .56}, {.75, .7}, {-.75, .7}, {-.83, .56}});
    case Colour::White: return regularPolygon(12, .78, 1.0 / 24);
    case Colour::Orange: break;
    }
    // clang-format on
    return starPolygon(5, .88, .5).translated(0, .06);
}

/// How a facet along this edge is lit from the upper left.
QColor facetColour(const QColor& colour, const QLineF& edge) {
    const QLineF normal = edge.normalVector().unitVector();
    const qreal light = -0.5 * normal.dx() - 0.86 * normal.dy();
    return light > 0 ? blended(colour, Qt::white, 0.52 * light)
                     : blended(colour, ink, -0.48 * light);
}

void paintFacets(QPainter& painter, const QPolygonF& outline, const QColor& colour,
                 const Theme& theme) {
    painter.setPen(roundPen(withAlpha(ink, 0.14), 0.12));
    painter.setBrush(withAlpha(ink, 0.3));
    painter.drawPolygon(outline.translated(0.01, 0.06));
    painter.setPen(
        roundPen(theme.isHighContrast() ? QColor(Qt::white) : blended(colour, ink, 0.76), 0.09));
    painter.drawPolygon(outline);

    QPointF middle;
    for (const QPointF corner : outline)
        middle += corner / static_cast<qreal>(outline.size());
    QPolygonF table;
    for (const QPointF corner : outline)
        table << middle + (corner - middle) * 0.56 - QPointF(0.01, 0.035);

    // On a facet of a few pixels, a gradient is invisible and slow to draw.
    const bool flat = painter.deviceTransform().map(QLineF(0, 0, 1, 0)).length() < 22;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const qsizetype next = (index + 1) % outline.size();
        const QColor facet = facetColour(colour, {outline[index], outline[next]});
        QLinearGradient slope(outline[index], table[next]);
        slope.setStops({{0, blended(facet, ink, 0.1)}, {1, blended(facet, Qt::white, 0.12)}});
        painter.setPen(roundPen(facet, 0.015));
        painter.setBrush(flat ? QBrush(facet) : QBrush(slope));
        painter.drawPolygon(QPolygonF({outline[index], outline[next], table[next], table[index]}));
    }

    QLinearGradient sheen(table.boundingRect().topLeft(), table.boundingRect().bottomRight());
    sheen.setStops({{0, blended(colour, Qt::white, 0.55)},
                    {0.46, blended(colour, Qt::white, 0.2)},
                    {0.5, colour},
                    {1, blended(colour, Qt::white, 0.1)}});
    painter.setPen(roundPen(withAlpha(Qt::white, 0.4), 0.025));
    painter.setBrush(sheen);
    painter.drawPolygon(table);
}

void paintGem(QPainter& painter, Colour colour, const Theme& theme) {
    const QPolygonF outline = outlineOf(colour);
    paintFacets(painter, outline, gemColour(colour), theme);
    paintGlint(painter, (outline.first() + outline.last()) * 0.31, 0.17);
}

/// From 0 up to 1 and back, as `phase` goes once round.
qreal pulse(qreal phase) {
    return (1 - qCos(2 * M_PI * phase)) / 2;
}

void paintHalo(QPainter& painter, const QColor& colour, qreal phase) {
    QRadialGradient halo({0, 0}, 1);
    halo.setStops({{0.5 + 0.22 * pulse(phase), withAlpha(colour, 0.9)}, {1, withAlpha(colour, 0)}});
    painter.setBrush(halo);
    painter.drawEllipse(QPointF(), 1, 1);
}

void paintBomb(QPainter& painter, Colour colour, const Theme& theme, qreal phase) {
    // Dark inside, so that the gem's own outline still shows.
    painter.setPen(roundPen(blended(gemColour(colour), Qt::white, 0.3), 0.07));
    painter.setBrush(blended(gemColour(colour), ink, 0.82));
    painter.drawPolygon(QTransform().rotate(30 * phase).map(starPolygon(12, 0.96, 0.79)));
    painter.scale(0.84, 0.84);
    paintFacets(painter, outlineOf(colour), gemColour(colour), theme);
    painter.translate(0, colour == Colour::Purple ? 0.2 : 0.02);
    painter.setPen(roundPen(ink, 0.13));
    painter.drawLine(QPointF(0, 0), QPointF(0.28, -0.3));
    painter.setPen(roundPen(Qt::white, 0.045));
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(), 0.3, 0.3);
    paintGlint(painter, {0.34, -0.37}, 0.24 + 0.2 * pulse(phase), 0xffb030);
    paintGlint(painter, {0.34, -0.37}, 0.24);
    painter.drawEllipse(QPointF(-0.1, -0.1), 0.06, 0.06);
}

void paintCross(QPainter& painter, Colour colour, const Theme& theme, qreal phase) {
    paintHalo(painter, blended(gemColour(colour), Qt::white, 0.4), phase);
    paintFacets(painter, outlineOf(colour), gemColour(colour), theme);
    painter.scale(1 - 0.16 * pulse(phase), 1 - 0.16 * pulse(phase));
    QPolygonF arrows;
    const QPolygonF arrow(
        {{-.07, -.07}, {-.07, -.66}, {-.22, -.66}, {0, -.96}, {.22, -.66}, {.07, -.66}});
    for (int quarter = 0; quarter < 4; ++quarter)
        arrows << QTransform().rotate(90.0 * quarter).map(arrow);
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(Qt::white);
    painter.drawPolygon(arrows);
}

void paintPrism(QPainter& painter, qreal phase) {
    paintHalo(painter, Qt::white, phase);
    const QPolygonF rim = regularPolygon(8, 0.8);
    painter.setPen(roundPen(ink, 0.1));
    painter.drawPolygon(rim);
    for (qsizetype index = 0; index < rim.size(); ++index) {
        const QPointF next = rim[(index + 1) % rim.size()];
        const QColor hue = QColor::fromHsv(static_cast<int>(index) * 45, 205, 255);
        QRadialGradient glow({0, 0}, 0.8);
        glow.setStops({{0.1, Qt::white}, {0.62, hue}, {1, blended(hue, ink, 0.25)}});
        painter.setPen(roundPen(ink, 0.035));
        painter.setBrush(glow);
        painter.drawPolygon(QPolygonF({{0, 0}, rim[index], next}));
    }
    painter.rotate(90 * phase);
    paintGlint(painter, {}, 0.62, ink);
    paintGlint(painter, {}, 0.48);
}

void paintRock(QPainter& painter, const Theme& theme) {
    const QPolygonF outline({{-.36, -.66},
                             {.2, -.72},
                             {.66, -.34},
                             {.8, .3},
                             {.5, .7},
                             {-.44, .72},
                             {-.8, .3},
                             {-.7, -.26}});
    paintFacets(painter, outline, QColor(0x6b625d), theme);
    painter.setPen(roundPen(withAlpha(ink, 0.75), 0.055));
    painter.drawPolyline(QPolygonF({{.2, -.7}, {.02, -.26}, {.2, .02}, {-.06, .34}}));
    painter.drawPolyline(QPolygonF({{-.76, .28}, {-.4, .14}, {-.3, -.06}}));
    painter.drawLine(QPointF(.2, .02), QPointF(.5, .16));
}

void paintTimer(QPainter& painter, int movesLeft) {
    const QColor rim = movesLeft <= 1 ? QColor(0xff5a5a) : QColor(0xe0b25a);
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(rim);
    painter.drawRoundedRect(QRectF(-0.2, -0.88, 0.4, 0.3), 0.06, 0.06);
    painter.drawEllipse(QPointF(0, 0.08), 0.76, 0.76);
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(0, 0.08), 0.6, 0.6);
    painter.fillPath(
        centredText(QLocale().toString(movesLeft), painter.font(), movesLeft < 10 ? 0.68 : 0.5)
            .translated(0, 0.08),
        Qt::white);
}

void paintDealt(QPainter& painter, const Theme& theme) {
    painter.setPen(QPen(withAlpha(theme.quiet, 0.7), 0.06, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(withAlpha(theme.quiet, 0.12));
    painter.drawEllipse(QPointF(), 0.66, 0.66);
    painter.fillPath(centredText(QStringLiteral("?"), painter.font(), 0.66), theme.quiet);
}

void paintBody(QPainter& painter, gems::Piece piece, const Theme& theme, qreal phase) {
    using namespace obstacle_art;
    switch (piece.kind) {
    case Kind::Gem: return paintGem(painter, piece.colour, theme);
    case Kind::Bomb: return paintBomb(painter, piece.colour, theme, phase);
    case Kind::Cross: return paintCross(painter, piece.colour, theme, phase);
    case Kind::Prism: return paintPrism(painter, phase);
    case Kind::Rock: return paintRock(painter, theme);
    case Kind::Timer: return paintTimer(painter, piece.movesLeft);
    case Kind::Dealt: return paintDealt(painter, theme);
    case Kind::Crate: return paintCrate(painter, piece.movesLeft);
    case Kind::Moss: return paintMoss(painter);
    case Kind::Relic: return paintRelic(painter);
    case Kind::Earth: return paintEarth(painter, piece.movesLeft);
    case Kind::Treasure: return paintTreasure(painter);
    case Kind::TimeGem:
        paintHalo(painter, blended(gemColour(piece.colour), Qt::white, 0.6), phase);
        paintGem(painter, piece.colour, theme);
        return paintClock(painter);
    case Kind::Empty:
    case Kind::Hole: return;
    }
}

} // namespace

QColor gemColour(Colour colour) {
    constexpr std::array<QRgb, gems::colourCount> colours{0xe8294a, 0xffd527, 0x2b8cff, 0x1fc463,
                                                          0xb04df0, 0xdde5f2, 0xff8620};
    return colours.at(static_cast<std::size_t>(colour));
}

void paintPiece(QPainter& painter, const QRectF& cell, gems::Piece piece, const Theme& theme,
                qreal phase) {
    const auto paintLayer = [&](auto paint) {
        const UnitSquare square(painter, cell);
        paint();
    };
    if (piece.ice > 0)
        paintLayer([&] { obstacle_art::paintIce(painter, piece.ice); });
    paintLayer([&] { paintBody(painter, piece, theme, phase); });
    if (piece.chained)
        paintLayer([&] { obstacle_art::paintChain(painter); });
}

} // namespace serpentine
