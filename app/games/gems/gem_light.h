#pragma once

#include "resources/art/gems/piece_sprites.h"

namespace serpentine {

/// The shine that sweeps over the gems now and then, and the idle animation of special gems. Both
/// stop soon after the player does, so that an idle board needs no frames.
class GemLight {
public:
    /// Turns the light on for one sweep.
    void greet();
    /// Keeps the light on for several more seconds.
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
