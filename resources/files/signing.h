#pragma once

#include "core/session/pack.h"

#include <QString>

namespace serpentine {

/// Gives a board or a pack this author, unless it has one. A copy of a shipped board is its
/// maker's.
inline BoardOrPack signedBy(const QString& author, BoardOrPack content) {
    const auto sign = [&author](auto& any) {
        if (any.author.empty() || any.author == "Serpentine")
            any.author = author.toStdString();
    };
    withHeading(content, sign);
    return content;
}

} // namespace serpentine
