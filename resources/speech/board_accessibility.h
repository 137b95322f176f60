#pragma once

class QWidget;

namespace serpentine {

/// Makes every widget that is a SpokenView offer its board's cells as its accessible children.
void installBoardAccessibility();

/// Tells screen readers that the cell under the cursor of such a widget has the focus.
void announceCursor(QWidget& view);

} // namespace serpentine
