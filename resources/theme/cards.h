#pragma once

#include "resources/theme/surfaces.h"

#include <QFont>

namespace serpentine {

/// What lies on a panel. The theme's own text can be read on each.

/// The face for sentences, at `factor` times the size of `base`.
QFont readingFont(const QFont& base, qreal factor = 1);
/// The heavy face, at `factor` times the size of `base`.
QFont headingFont(const QFont& base, qreal factor = 1.25);

struct CardState {
    bool lit = false; ///< Under the mouse.
    bool chosen = false;
    bool focused = false;
};

/// What lies behind the words of a chosen card or row.
QColor chosenColour(const Theme& theme);
/// A raised tile. Returns its face.
QRectF paintCard(QPainter& painter, const QRectF& area, qreal radius, CardState state,
                 const Theme& theme);
/// A sunken place, for a field or for what is not there yet.
void paintHollow(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme);
/// A dark window for a picture, lit from its middle. What is in it takes `Theme::onDark()`.
void paintShowcase(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme,
                   const Backing& backing = backings::night);

inline constexpr int focusRingWidth = 6;
/// White within dark, so that it shows on any background. It is drawn just inside `area`.
void paintFocusRing(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme);

} // namespace serpentine
