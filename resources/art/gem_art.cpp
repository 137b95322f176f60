#include "resources/art/gem_art.h"

#include "resources/art/obstacle_art.h"
#include "resources/theme/drawing.h"

#include <QLocale>

namespace serpentine {
namespace {

using gems::Colour;
using gems::Kind;

constexpr int wholeTenths = 10;

int keyOf(gems::Piece piece, int tenths) {
    return piece.ice << 29 | int{piece.chained} << 28 | tenths << 24 |
           static_cast<int>(piece.kind) << 16 | static_cast<int>(piece.colour) << 8 |
           piece.movesLeft;
}

QPolygonF regularPolygon(int corners, qreal radius, qreal startTurns = 0) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner)
        polygon << polar(radius, startTurns + static_cast<qreal>(corner) / corners);
    return polygon;
}

/// Each colour has its own outline, so that gems differ without colour. Corners run clockwise.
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
    const bool stark = theme.kind == Theme::Kind::HighContrast;
    painter.setPen(roundPen(stark ? QColor(Qt::white) : blended(colour, ink, 0.76), 0.09));
    painter.drawPolygon(outline);

    QPointF middle;
    for (const QPointF corner : outline)
        middle += corner / static_cast<qreal>(outline.size());
    QPolygonF table;
    for (const QPointF corner : outline)
        table << middle + (corner - middle) * 0.56 - QPointF(0.01, 0.035);

    for (qsizetype index = 0; index < outline.size(); ++index) {
        const qsizetype next = (index + 1) % outline.size();
        const QColor facet = facetColour(colour, {outline[index], outline[next]});
        QLinearGradient slope(outline[index], table[next]);
        slope.setStops({{0, blended(facet, ink, 0.1)}, {1, blended(facet, Qt::white, 0.12)}});
        painter.setPen(roundPen(facet, 0.015));
        painter.setBrush(slope);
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

void paintGlint(QPainter& painter, QPointF at, qreal radius, const QColor& colour = Qt::white) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(starPolygon(4, radius, radius / 4).translated(at));
}

void paintGem(QPainter& painter, Colour colour, const Theme& theme) {
    const QPolygonF outline = outlineOf(colour);
    paintFacets(painter, outline, gemColour(colour), theme);
    paintGlint(painter, (outline.first() + outline.last()) * 0.31, 0.17);
}

void paintHalo(QPainter& painter, const QColor& colour) {
    QRadialGradient halo({0, 0}, 1);
    halo.setStops({{0.5, withAlpha(colour, 0.9)}, {1, withAlpha(colour, 0)}});
    painter.setBrush(halo);
    painter.drawEllipse(QPointF(), 1, 1);
}

void paintBomb(QPainter& painter, Colour colour, const Theme& theme) {
    // Dark inside, so that the gem's own outline still shows.
    painter.setPen(roundPen(blended(gemColour(colour), Qt::white, 0.3), 0.07));
    painter.setBrush(blended(gemColour(colour), ink, 0.82));
    painter.drawPolygon(starPolygon(12, 0.96, 0.79));
    painter.scale(0.84, 0.84);
    paintFacets(painter, outlineOf(colour), gemColour(colour), theme);
    painter.translate(0, colour == Colour::Purple ? 0.2 : 0.02);
    painter.setPen(roundPen(ink, 0.13));
    painter.drawLine(QPointF(0, 0), QPointF(0.28, -0.3));
    painter.setPen(roundPen(Qt::white, 0.045));
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(), 0.3, 0.3);
    paintGlint(painter, {0.34, -0.37}, 0.24);
    painter.drawEllipse(QPointF(-0.1, -0.1), 0.06, 0.06);
}

void paintCross(QPainter& painter, Colour colour, const Theme& theme) {
    paintHalo(painter, blended(gemColour(colour), Qt::white, 0.4));
    paintFacets(painter, outlineOf(colour), gemColour(colour), theme);
    QPolygonF arrows;
    const QPolygonF arrow(
        {{-.07, -.07}, {-.07, -.66}, {-.22, -.66}, {0, -.96}, {.22, -.66}, {.07, -.66}});
    for (int quarter = 0; quarter < 4; ++quarter)
        arrows << QTransform().rotate(90.0 * quarter).map(arrow);
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(Qt::white);
    painter.drawPolygon(arrows);
}

void paintPrism(QPainter& painter) {
    paintHalo(painter, Qt::white);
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

void paintBody(QPainter& painter, gems::Piece piece, const Theme& theme) {
    using namespace obstacle_art;
    switch (piece.kind) {
    case Kind::Gem: return paintGem(painter, piece.colour, theme);
    case Kind::Bomb: return paintBomb(painter, piece.colour, theme);
    case Kind::Cross: return paintCross(painter, piece.colour, theme);
    case Kind::Prism: return paintPrism(painter);
    case Kind::Rock: return paintRock(painter, theme);
    case Kind::Timer: return paintTimer(painter, piece.movesLeft);
    case Kind::Dealt: return paintDealt(painter, theme);
    case Kind::Crate: return paintCrate(painter, piece.movesLeft);
    case Kind::Moss: return paintMoss(painter);
    case Kind::Relic: return paintRelic(painter);
    case Kind::Earth: return paintEarth(painter, piece.movesLeft);
    case Kind::Treasure: return paintTreasure(painter);
    case Kind::TimeGem:
        paintHalo(painter, blended(gemColour(piece.colour), Qt::white, 0.6));
        paintGem(painter, piece.colour, theme);
        return paintClock(painter);
    case Kind::Empty:
    case Kind::Hole: return;
    }
}

/// An arrow under the lowest cell of each column, where a relic leaves.
void paintExits(QPainter& painter, const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                const Theme& theme) {
    for (int x = 0; x < cells.width(); ++x) {
        Cell exit{x, cells.height() - 1};
        while (exit.y >= 0 && cells[exit].kind == Kind::Hole)
            --exit.y;
        if (exit.y < 0)
            continue;
        const UnitSquare square(painter, geometry.rectOf(exit));
        painter.setBrush(theme.gold);
        painter.drawPolygon(QPolygonF({{-0.34, 0.94}, {0.34, 0.94}, {0, 1.22}}));
    }
}

} // namespace

QColor gemColour(Colour colour) {
    constexpr std::array<QRgb, gems::colourCount> colours{0xe8294a, 0xffd527, 0x2b8cff, 0x1fc463,
                                                          0xb04df0, 0xdde5f2, 0xff8620};
    return colours.at(static_cast<std::size_t>(colour));
}

void paintPiece(QPainter& painter, const QRectF& cell, gems::Piece piece, const Theme& theme) {
    const auto paintLayer = [&](auto paint) {
        const UnitSquare square(painter, cell);
        paint();
    };
    if (piece.ice > 0)
        paintLayer([&] { obstacle_art::paintIce(painter, piece.ice); });
    paintLayer([&] { paintBody(painter, piece, theme); });
    if (piece.chained)
        paintLayer([&] { obstacle_art::paintChain(painter); });
}

void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme) {
    const auto isTile = [&cells](Cell cell) {
        return cells.contains(cell) && cells[cell].kind != Kind::Hole;
    };
    // Each pass is a little smaller than the last, which leaves a rim around any shape of board.
    const auto paintPass = [&](qreal margin, const QColor& even, const QColor& odd) {
        const qreal radius = geometry.cellSize * 0.08 + std::max(margin, 0.0);
        const auto paintSpan = [&](Cell from, Cell to) {
            const QRectF span = geometry.rectOf(from) | geometry.rectOf(to);
            painter.drawRoundedRect(span.adjusted(-margin, -margin, margin, margin), radius,
                                    radius);
        };
        for (const Cell cell : cells.cells()) {
            if (!isTile(cell))
                continue;
            painter.setBrush((cell.x + cell.y) % 2 == 0 ? even : odd);
            const Cell right = neighbour(cell, Direction::Right);
            const Cell below = neighbour(cell, Direction::Down);
            // Spanning two tiles keeps the rim straight between them.
            paintSpan(cell, margin > 0 && isTile(right) ? right : cell);
            if (margin > 0 && isTile(below))
                paintSpan(cell, below);
        }
    };
    const qreal rim = geometry.cellSize * 0.07;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintPass(rim + 1, theme.line, theme.line);
    paintPass(rim, theme.surface, theme.surface);
    paintPass(-rim / 5, theme.floorAlternate, blended(theme.floorAlternate, theme.line, 0.16));
    painter.restore();
    if (std::ranges::count(cells, Kind::Relic, &gems::Piece::kind) > 0)
        paintExits(painter, cells, geometry, theme);
}

QPixmap PieceSprites::of(gems::Piece piece) {
    QPixmap& sprite = drawn_[keyOf(piece, wholeTenths)];
    if (sprite.isNull())
        sprite = rasterised(geometry_.rectOf({}).size(), geometry_.pixelRatio,
                            [&](QPainter& painter, const QRectF& cell) {
                                paintPiece(painter, cell, piece, theme_);
                            });
    return sprite;
}

QPixmap PieceSprites::shrunk(gems::Piece piece, qreal scale) {
    const QPixmap whole = of(piece);
    const int tenths = qRound(scale * wholeTenths);
    QPixmap& sprite = drawn_[keyOf(piece, tenths)];
    if (sprite.isNull())
        sprite = whole.scaled(whole.size() * tenths / wholeTenths, Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation);
    return sprite;
}

} // namespace serpentine
