#pragma once

#include <QColor>
#include <QPalette>

#include <cstdint>

namespace serpentine {

/// The colours of everything that Serpentine draws.
struct Theme {
    enum class Kind : std::uint8_t { Dark, Light, HighContrast };

    static Theme of(Kind kind);
    /// The theme behind a palette. Widgets ask this of their own palette, so a change of theme
    /// reaches them as QEvent::PaletteChange.
    static Theme of(const QPalette& palette);

    QPalette palette() const;
    bool isLight() const { return kind == Kind::Light; }
    /// High contrast: outlines and flat colours, with no scenery and no glow.
    bool isHighContrast() const { return kind == Kind::HighContrast; }
    /// The colours for whatever lies on a board, or on another backing that is always dark.
    Theme onDark() const { return isLight() ? of(Kind::Dark) : *this; }

    Kind kind = Kind::Dark;
    QColor window;
    QColor surface; ///< Cards, lists and fields.
    QColor raised;  ///< Buttons.
    QColor line;
    QColor text;
    QColor quiet; ///< Secondary text.
    QColor accent;
    QColor onAccent;
    QColor danger;
    QColor gold;
    QColor floor;
    QColor floorAlternate;
    QColor wall;
};

/// `from` moved towards `to` by `share`, from 0 to 1.
QColor blended(const QColor& from, const QColor& to, qreal share);
/// How bright it looks, from 0 to 1.
qreal luminanceOf(const QColor& colour);
/// The same hue, darkened or paled. Two colours of one luminance contrast alike with any text.
QColor withLuminance(const QColor& colour, qreal luminance);
QColor withAlpha(QColor colour, qreal alpha);

} // namespace serpentine
