#pragma once

#include "core/session/pack.h"

#include <QString>

namespace serpentine {

/// What the author of a board or a pack has for its player. Any part may be empty.
struct Dedication {
    template <typename Content>
    static Dedication in(const Content& content) {
        return {QString::fromStdString(content.author), QString::fromStdString(content.note),
                QString::fromStdString(content.closing), content.scenery};
    }

    static Dedication of(const BoardOrPack& content) {
        return withHeading(content, [](const auto& any) { return in(any); });
    }

    /// The author's name as it stands under a message.
    QString signature() const { return author.isEmpty() ? author : QStringLiteral("— ") + author; }

    QString author;
    QString greeting;
    QString closing;
    std::optional<Landscape> scenery;
};

} // namespace serpentine
