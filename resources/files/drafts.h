#pragma once

#include <QString>

/// A draft is a temporary file or folder that is still being written. Its name holds the id of the
/// process that writes it.
namespace serpentine {

/// A free path in the folder, which is first cleared of abandoned drafts.
QString newDraftIn(const QString& folder);

bool isDraft(const QString& fileName);

/// Removes the drafts whose processes are no longer running.
void removeAbandonedDrafts(const QString& folder);

} // namespace serpentine
