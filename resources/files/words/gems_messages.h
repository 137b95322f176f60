#pragma once

#include "core/gems/checks/problems.h"
#include "resources/files/words/messages.h"

namespace serpentine {

QString describe(const gems::Problem& problem);
/// The text of a button that applies `fixed` to the problem; empty for one that never has a fix.
QString fixLabel(const gems::Problem& problem);

/// What makes a puzzle impossible at a glance, in sentences; empty if nothing does.
QString simpleCauses(const gems::Design& puzzle);
/// Explains why `filledPuzzle` has found nothing.
QString whyNotFilled(const gems::Design& puzzle, int moves);

/// Such as "red".
QString nameOf(gems::Colour colour);
/// Such as "crates".
QString nameOf(gems::Target target);

} // namespace serpentine
