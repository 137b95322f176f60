#pragma once

#include "resources/art/gems/piece_sprites.h"

namespace serpentine {

/// The light that sweeps over the gems now and then, and the motion of the special ones. It comes
/// to rest soon after the player does, so that a board that is left alone costs nothing.
class GemLight {
public:
    /// For one sweep.
    void greet();
    /// For some seconds from now.
    void rouse();
    void putOut() { time_ = end_ = 0; }
    void advance(qreal seconds);
    bool isOn() const { return time_ < end_; }

    /// `way` is how far the piece lies from the board's top left corner to its bottom right, from 0
    /// to 1.
    QPixmap pictureOf(gems::Piece piece, qreal way, PieceSprites& sprites) const;

private:
    qreal time_ = 0;
    qreal end_ = 0;
};

} // namespace serpentine
