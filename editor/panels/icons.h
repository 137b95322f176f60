#pragma once

#include <QIcon>

#include <cstdint>

namespace serpentine {

enum class Glyph : std::uint8_t {
    Back,
    Forward,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Brush,
    Fill,
    Rectangle,
    Erase,
    Select,
    MirrorHorizontally,
    MirrorVertically,
    ZoomIn,
    ZoomOut,
    Target,
    Fit,
};

/// A line drawing that takes the palette's text colour each time it is painted.
QIcon iconOf(Glyph glyph);

} // namespace serpentine
