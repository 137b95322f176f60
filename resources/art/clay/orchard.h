#pragma once

#include "resources/art/clay/clay.h"

namespace serpentine {

/// The fruit that both games have.

void addCherries(const Clay& clay, const Tone& tone);
void addPear(const Clay& clay, const Tone& tone);
void addOrangeSlice(const Clay& clay, const Tone& tone);

} // namespace serpentine
