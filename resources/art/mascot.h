#pragma once

#include "resources/theme/theme.h"
#include "resources/theme/tones.h"

#include <QRectF>

class QPainter;

namespace serpentine {

/// Our snake, as it stands beside the board, on the map and on the cards.
struct Mascot {
    enum class Stance : std::uint8_t {
        Resting, ///< It lies to the left of its raised head.
        Coiled,  ///< It sits on its own coils, and is about as high as it is wide.
        Rising,  ///< Tall, with its tail to the left.
        Wavy,
        Letter, ///< The S of the logo.
    };
    enum class Mood : std::uint8_t { Happy, Cheering, Worried, Sulking };

    friend bool operator==(const Mascot&, const Mascot&) = default;

    Stance stance = Stance::Resting;
    Mood mood = Mood::Happy;
    QPointF look{1, 0}; ///< Where its eyes point, from -1 to 1 each way.
    qreal stretch = 0;  ///< From -1, when it ducks, to 1, when it reaches up.
};

/// Paints it as large as fits, on the bottom edge of `area`.
void paintMascot(QPainter& painter, const QRectF& area, const Mascot& mascot, const Theme& theme);

} // namespace serpentine
