#include "resources/art/gems/gem_motion.h"

#include <QtMath>

#include <algorithm>

namespace serpentine {

namespace {

constexpr qreal slideTime = 0.14;
constexpr qreal fadeTime = 0.16;
constexpr qreal squashTime = 0.05;
constexpr qreal hopTime = 0.1;
constexpr qreal digTime = 0.45;
constexpr qreal hopHeight = 0.06;
/// In cells per second squared.
constexpr qreal gravity = 80;

qreal eased(qreal share) {
    return 1 - std::pow(1 - share, 2.4);
}

} // namespace

qreal GemMotion::duration() const {
    switch (type) {
    case Type::Slide: return slideTime;
    case Type::SlideBack: return 2 * slideTime;
    case Type::Dig: return digTime;
    case Type::Fall: return std::sqrt(2 * (to.y() - from.y()) / gravity) + squashTime + hopTime;
    case Type::Swell: return swellTime;
    case Type::Fade:
    case Type::Appear: break;
    }
    return fadeTime;
}

void GemMotion::pose(qreal time, const Grid<gems::Piece>& board, PieceSprites& sprites,
                     bool calm) const {
    const qreal share = std::min(time / duration(), 1.0);
    const auto showPartly = [&](qreal presence) {
        item->setOpacity(presence);
        item->show(calm || presence >= 1 ? sprites.of(piece)
                                         : sprites.shrunk(piece, 0.4 + 0.6 * presence));
    };
    QPointF at = to;
    switch (type) {
    case Type::Slide:
    case Type::Dig: at = from + (to - from) * eased(share); break;
    case Type::SlideBack: at = from + (to - from) * 0.8 * qSin(M_PI * share); break;
    case Type::Fade: showPartly(1 - share * share); break;
    case Type::Appear: showPartly(eased(share)); break;
    case Type::Swell:
        item->show(share < 1 ? sprites.swollen(piece, qFloor(share * PieceSprites::swellFrames))
                             : sprites.of(piece));
        break;
    case Type::Fall:
        if (const qreal landed = time - (duration() - squashTime - hopTime); landed < 0) {
            at.setY(from.y() + gravity * time * time / 2);
        } else if (!calm && landed < squashTime) {
            item->show(sprites.squashed(piece), true);
        } else {
            item->show(sprites.of(piece));
            if (!calm && share < 1)
                at.ry() -= hopHeight * qSin(M_PI * (landed - squashTime) / hopTime);
        }
    }
    const auto isInView = [&](int row) {
        const Cell cell{qRound(at.x()), row};
        return row > ceiling && board.contains(cell) && board[cell].kind != gems::Kind::Hole;
    };
    item->place(at, {isInView(qFloor(at.y())), isInView(qCeil(at.y()))});
}

} // namespace serpentine
