#pragma once

class QLabel;
class QLineEdit;

namespace serpentine {

/// Makes the field refuse text that a file could not hold. Returns a hidden line for the caller to
/// place, which says so from a refusal until the text next changes.
QLabel* limitLength(QLineEdit& field);

} // namespace serpentine
