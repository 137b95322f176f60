#pragma once

#include "editor/document/property.h"

namespace serpentine {

/// What every board has, whatever its game: a title, an author, two messages and a scenery.
PropertyGroup headingProperties();
Property sizeProperty();

} // namespace serpentine
