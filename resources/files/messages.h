#pragma once

#include "core/base/fault.h"
#include "core/gems/problems.h"
#include "core/snake/import.h"
#include "core/snake/problems.h"

#include <QString>

/// Words, in the user's language, for the codes that the core reports.
namespace serpentine {

/// The cause, after its line if it has one.
QString describe(const Fault& fault);

QString describe(const snake::ImportNote& note);

QString describe(const gems::Problem& problem);
QString describe(const snake::Problem& problem);

/// What makes a puzzle impossible at a glance, in sentences; empty if nothing does.
QString simpleCauses(const gems::Design& puzzle);
/// After `filledPuzzle` has found nothing.
QString whyNotFilled(const gems::Design& puzzle, int moves);

/// Such as "red".
QString nameOf(gems::Colour colour);
/// Such as "crates".
QString nameOf(gems::Target target);

/// The text of a button that applies `fixed` to the problem; empty for one that never has a fix.
QString fixLabel(const gems::Problem& problem);
QString fixLabel(const snake::Problem& problem);

/// A message with its line in front, unless that is 0.
QString atLine(int line, const QString& message);

} // namespace serpentine
