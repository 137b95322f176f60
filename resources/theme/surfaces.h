#pragma once

#include "resources/theme/theme.h"
#include "resources/theme/tones.h"

#include <QLinearGradient>
#include <QPainterPath>

class QPainter;

namespace serpentine {

/// The things with thickness that every player's screen is built from. Each stays within its
/// `area`, shadow and all. In high contrast each is flat and black, with a white outline.

/// The smallest side of anything that a finger presses, in pixels.
inline constexpr int touchTarget = 44;

/// The tone from top to bottom of `area`, lit from above.
QLinearGradient glaze(const Tone& tone, const QRectF& area);
/// The dark line around a thing of this tone.
QColor outlineOf(const Tone& tone);

struct ButtonState {
    bool down = false;
    bool hovered = false;
    bool focused = false;
    bool enabled = true;
};

/// Paints a button whose face drops onto its lip when it is down. Returns the face. Without a
/// `radius` its ends are round.
QRectF paintButton(QPainter& painter, const QRectF& area, const Tone& tone, ButtonState state,
                   const Theme& theme, qreal radius = 0);

/// What lies inside a panel's frame.
struct Backing {
    QColor top;
    QColor bottom;
    QColor glow; ///< For the light behind what matters on it.
};

namespace backings {
inline constexpr Backing night{{0x37, 0x2a, 0x86}, {0x1d, 0x15, 0x50}, {0xc0, 0x50, 0xff}};
inline constexpr Backing lawn{{0x14, 0x4a, 0x42}, {0x0c, 0x2a, 0x33}, {0x30, 0xb0, 0x60}};
inline constexpr Backing cream{{0xff, 0xfa, 0xf0}, {0xff, 0xe9, 0xc4}, {0xff, 0xc4, 0x1f}};
} // namespace backings

/// The backing on which the theme's own text can be read.
Backing backingOf(const Theme& theme);

/// The part of a panel that lies within its frame, which is `frameWidth` wide.
QRectF insideOfPanel(const QRectF& area, qreal frameWidth);
void paintPanel(QPainter& painter, const QRectF& area, qreal frameWidth, const Backing& backing,
                const Theme& theme);
/// A gold frame centred on any outline. Its lip reaches 1.2 times `width` below the outline.
void paintGoldFrame(QPainter& painter, const QPainterPath& outline, qreal width,
                    const Theme& theme);

/// A dark hollow in a panel, or a plate on the scenery, for white words.
void paintWell(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme);

/// A title on a ribbon, whose tails are part of `area`.
void paintRibbon(QPainter& painter, const QRectF& area, const QString& title, const Tone& tone,
                 const Theme& theme);
/// The width of a ribbon that shows the title at its full size.
qreal ribbonWidth(const QString& title, qreal height);

/// A disc in a gold ring. Returns the disc.
QRectF paintMedallion(QPainter& painter, const QRectF& area, const Tone& tone, const Theme& theme);

/// A bar that is filled to `share`, from 0 to 1.
void paintMeter(QPainter& painter, const QRectF& area, qreal share, const Tone& tone,
                const Theme& theme);

} // namespace serpentine
