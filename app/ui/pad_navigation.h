#pragma once

#include "app/input/pad_button.h"

class QWidget;

namespace serpentine {

/// Works whatever has the focus: a page, a dialog, a menu or a list. A direction goes to the
/// control if it has a use for it, and otherwise moves the focus that way. A chooses, B goes back,
/// X and Y go to the next control and the one before, and the shoulder buttons change tabs.
void navigateBy(PadButton button);

/// The property of a text field in which a pad's directions spell, as on an arcade machine.
inline constexpr auto spelledProperty = "spelled";

/// Gives the focus to the control of the same window that lies the way of an arrow key, if any.
void moveFocusFrom(QWidget& from, int arrow);

} // namespace serpentine
