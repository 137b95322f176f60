#pragma once

#include "resources/art/gems/gem_item.h"
#include "resources/art/gems/piece_sprites.h"

#include <memory>

namespace serpentine {

/// How one piece moves during one phase of a turn. Places are in cells, so that a resize does not
/// disturb it, and times are in seconds at the standard speed.
struct GemMotion {
    enum class Type : std::uint8_t { Slide, SlideBack, Dig, Fall, Swell, Fade, Appear };

    static constexpr qreal swellTime = 0.18;

    qreal duration() const;
    /// Poses the item as it is at `time`. It shows only over the tiles of `board`. With `calm`,
    /// nothing bounces or changes its size.
    void pose(qreal time, const Grid<gems::Piece>& board, PieceSprites& sprites, bool calm) const;

    /// Shared with the animator's grid: a removed piece lives on while it fades.
    std::shared_ptr<GemItem> item;
    gems::Piece piece;
    Type type = Type::Slide;
    QPointF from;
    QPointF to;
    int ceiling = -1; ///< The row from behind which it comes into view.
};

} // namespace serpentine
