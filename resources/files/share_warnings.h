#pragma once

#include "core/session/pack.h"

#include <QStringList>

#include <functional>

namespace serpentine {

/// A sentence for each board that is proved impossible to win. It blocks for a few seconds at most.
QStringList warningsBeforeSharing(const BoardOrPack& content,
                                  const std::function<bool()>& cancelled = {});

} // namespace serpentine
