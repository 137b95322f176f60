#pragma once

#include "core/snake/checks/problems.h"
#include "core/snake/formats/import.h"
#include "resources/files/words/messages.h"

namespace serpentine {

QString describe(const snake::ImportNote& note);
QString describe(const snake::Problem& problem);
/// The text of a button that applies `fixed` to the problem; empty for one that never has a fix.
QString fixLabel(const snake::Problem& problem);

} // namespace serpentine
