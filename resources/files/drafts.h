#pragma once

#include <QString>

/// A draft is a file or a folder that is still being written, under a name that tells its program.
namespace serpentine {

/// A free path in the folder, which is first cleared of abandoned drafts.
QString newDraftIn(const QString& folder);

bool isDraft(const QString& fileName);

/// Removes those whose programs were killed.
void removeAbandonedDrafts(const QString& folder);

} // namespace serpentine
