#include "resources/art/gems/gem_art.h"

#include "resources/art/gem_sets/gem_sets.h"
#include "resources/art/gems/gem_cut.h"
#include "resources/art/gems/obstacle_art.h"
#include "resources/art/gems/special_art.h"
#include "resources/theme/lettering.h"

namespace serpentine {

namespace {

using gems::Kind;

void paintDealt(QPainter& painter, const Theme& theme) {
    painter.setPen(QPen(withAlpha(theme.quiet, 0.7), 0.06, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(withAlpha(theme.quiet, 0.12));
    painter.drawEllipse(QPointF(), 0.66, 0.66);
    painter.fillPath(centredText(QStringLiteral("?"), heavyFont(1), 0.66), theme.quiet);
}

void paintBody(QPainter& painter, gems::Piece piece, GemSet set, const Theme& theme, qreal phase) {
    using namespace obstacle_art;
    switch (piece.kind) {
    case Kind::Gem: return paintGem(painter, piece.colour, set, theme);
    case Kind::Bomb: return paintBomb(painter, piece.colour, set, theme, phase);
    case Kind::Cross: return paintCross(painter, piece.colour, set, theme, phase);
    case Kind::Prism: return paintPrism(painter, theme, phase);
    case Kind::TimeGem: return paintTimeGem(painter, piece.colour, set, theme, phase);
    case Kind::Timer: return paintTimer(painter, piece.movesLeft);
    case Kind::Dealt: return paintDealt(painter, theme);
    case Kind::Rock: return paintRock(painter, theme);
    case Kind::Crate: return paintCrate(painter, piece.movesLeft);
    case Kind::Moss: return paintMoss(painter);
    case Kind::Relic: return paintRelic(painter, theme);
    case Kind::Earth: return paintEarth(painter, piece.movesLeft);
    case Kind::Treasure: return paintTreasure(painter, theme);
    case Kind::Empty:
    case Kind::Hole: return;
    }
}

} // namespace

QColor gemColour(gems::Colour colour) {
    return gemTone(colour).body;
}

void paintPiece(QPainter& painter, const QRectF& cell, gems::Piece piece, const Theme& theme,
                qreal phase, GemSet set) {
    const auto paintLayer = [&](auto paint) {
        const UnitSquare square(painter, cell);
        paint();
    };
    if (piece.ice > 0)
        paintLayer([&] { obstacle_art::paintIce(painter, piece.ice); });
    if (piece.chained)
        paintLayer([&] { obstacle_art::paintCage(painter); });
    paintLayer([&] { paintBody(painter, piece, set, theme, phase); });
    if (piece.chained)
        paintLayer([&] { obstacle_art::paintChain(painter); });
}

} // namespace serpentine
