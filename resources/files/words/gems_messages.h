#pragma once

#include "core/base/balance.h"
#include "core/gems/checks/problems.h"
#include "resources/files/words/messages.h"

namespace serpentine {

QString describe(const gems::Problem& problem);
/// The text of a button that applies `fixed` to the problem; empty for one that never has a fix.
QString fixLabel(const gems::Problem& problem);

/// Names the colours that are proved too rare to be removed; empty if there are none.
QString scarcityIn(const gems::Design& puzzle);
/// All that is proved at a glance to make a puzzle impossible, in sentences; empty if nothing is.
QString provedCauses(const gems::Design& puzzle);
/// Explains why `filledPuzzle` has found nothing.
QString whyNotFilled(const gems::Design& puzzle, int moves);
/// For a wish that `filledPuzzle` has met in all but its difficulty.
QString levelNotFound(Difficulty wanted);

/// Such as "red".
QString nameOf(gems::Colour colour);
/// Such as "crates".
QString nameOf(gems::Target target);

} // namespace serpentine
