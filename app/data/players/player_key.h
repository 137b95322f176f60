#pragma once

#include <QString>

namespace serpentine {

/// The name without what cannot be seen, and with single plain spaces. It keeps the joiners and
/// selectors that shape emoji and scripts such as Persian. It is empty if nothing would show.
QString tidyName(const QString& name);

/// Like `tidyName`, but an invisible name, which earlier releases allowed, becomes "(?)".
QString storedName(const QString& name);

/// Equal for names that look the same, whatever their case and spacing. It tells "Zoë" from "Zoe",
/// and is empty only for a blank name. It is stored, so a change needs a step of the schema.
QString playerKey(const QString& name);

/// The key by which the files of release 2 refer to a player.
QString secondReleaseKey(const QString& name);

} // namespace serpentine
