#pragma once

#include "resources/files/file_writing.h"

namespace serpentine {

class Catalogue;

/// Saves the postcard of a board, a pack or a result, as `serpentine-cli share --picture` asks.
WriteResult savePictureOf(const QString& source, const Catalogue& catalogue, const QString& path);

} // namespace serpentine
