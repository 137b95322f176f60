#include "app/games/gems/gem_light.h"

#include <cmath>

namespace serpentine {
namespace {

// In seconds. A sweep fits into two loops, and sweeps come a whole number of loops apart, so the
// light always goes out with every piece at rest.
constexpr qreal loopTime = 0.9;
constexpr qreal sweepsApart = 5 * loopTime;
constexpr qreal sweepDelay = 0.7;
constexpr qreal sweepTime = 0.7;
constexpr qreal sheenTime = 0.3;

} // namespace

void GemLight::greet() {
    end_ = std::max(end_, 2 * loopTime);
}

void GemLight::rouse() {
    end_ = (std::floor(time_ / sweepsApart) + 2) * sweepsApart;
}

void GemLight::advance(qreal seconds) {
    time_ += seconds;
    if (!isOn())
        putOut();
}

QPixmap GemLight::pictureOf(gems::Piece piece, qreal way, PieceSprites& sprites) const {
    using enum gems::Kind;
    if (piece.kind == Bomb || piece.kind == Cross || piece.kind == Prism || piece.kind == TimeGem)
        return sprites.inLoop(piece, static_cast<int>(time_ / loopTime * PieceSprites::loopFrames) %
                                         PieceSprites::loopFrames);
    const qreal lit = (std::fmod(time_, sweepsApart) - sweepDelay - way * sweepTime) / sheenTime;
    const bool shines = piece.kind == Gem || piece.kind == Relic || piece.kind == Treasure;
    return shines && lit >= 0 && lit < 1
               ? sprites.inSheen(piece, static_cast<int>(lit * PieceSprites::sheenFrames))
               : sprites.of(piece);
}

} // namespace serpentine
