#pragma once

namespace serpentine {

class StageView;

/// Makes every StageView offer the cells of a SpokenBoard as its accessible children.
void installBoardAccessibility();

/// Tells screen readers that the cell under the cursor has the focus.
void announceCursor(StageView& view);

} // namespace serpentine
