#pragma once

namespace serpentine {

/// Makes every combo box give a screen reader both its name and its present item. With Qt's own
/// interface Orca speaks one or the other, and nothing when an arrow key changes the item.
void installComboBoxAccessibility();

} // namespace serpentine
