#pragma once

namespace serpentine {

/// Finding the fonts is a sixth of a launch, so these two do it on another thread.

/// For the top of `main`: reads the system's font settings while Qt connects to the display.
void preloadFontSettings();
/// For right after the QApplication is made.
void preloadFonts();

} // namespace serpentine
