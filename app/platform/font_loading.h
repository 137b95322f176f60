#pragma once

namespace serpentine {

/// Finding the fonts is a sixth of a launch, so these two do it on another thread.

/// Call at the top of `main`. Reads the font settings while Qt connects to the display.
void preloadFontSettings();
/// Call right after the QApplication is constructed.
void preloadFonts();

} // namespace serpentine
