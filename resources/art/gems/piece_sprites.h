#pragma once

#include "resources/art/gems/gem_art.h"

#include <QHash>
#include <QPixmap>

#include <functional>

namespace serpentine {

/// A cache of the pieces' pictures at one size. Each is drawn on first use.
class PieceSprites {
public:
    static constexpr int loopFrames = 12;
    static constexpr int sheenFrames = 5;
    static constexpr int swellFrames = 3;

    PieceSprites() = default;
    PieceSprites(const BoardGeometry& geometry, const Theme& theme, GemSet set = GemSet::Jewels)
        : geometry_(geometry), theme_(theme), set_(set) {}

    QPixmap of(gems::Piece piece) { return inLoop(piece, 0); }
    /// A frame of a special piece's motion.
    QPixmap inLoop(gems::Piece piece, int frame);
    /// The piece with a band of light, which moves further across it in each frame.
    QPixmap inSheen(gems::Piece piece, int frame);
    /// The piece scaled down, in steps of a tenth. It is cached because scaling while painting
    /// costs several times a plain copy.
    QPixmap shrunk(gems::Piece piece, qreal scale);
    /// The piece about to go off: it is larger and whiter in each frame.
    QPixmap swollen(gems::Piece piece, int frame);
    /// The piece as it lands, lower and wider.
    QPixmap squashed(gems::Piece piece);
    /// The number of sprites in the cache.
    qsizetype count() const { return drawn_.size(); }

private:
    enum class Series : std::uint8_t { Loop, Sheen, Shrunk, Swollen, Squashed };

    QPixmap& slotFor(gems::Piece piece, Series series, int frame);
    /// The piece's plain sprite after a change, which is made only once.
    QPixmap derived(gems::Piece piece, Series series, int frame,
                    const std::function<void(QPixmap&)>& change);

    BoardGeometry geometry_;
    Theme theme_;
    GemSet set_ = GemSet::Jewels;
    QHash<std::pair<int, int>, QPixmap> drawn_;
};

} // namespace serpentine
