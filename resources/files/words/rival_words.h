#pragma once

#include "core/snake/rules/rival.h"

#include <QString>

namespace serpentine {

QString rivalName(snake::Rival rival);
/// A sentence that names the rival and its habit.
QString rivalLine(snake::Rival rival);

} // namespace serpentine
