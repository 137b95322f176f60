#pragma once

#include "resources/art/picture.h"
#include "resources/art/scenery.h"
#include "resources/files/board_file.h"

namespace serpentine {

/// The picture of something that is shared.
struct Postcard {
    static constexpr QSize size{1200, 800};

    /// As large as fits in `area`, with round corners, and the same in every theme.
    void paint(QPainter& painter, const QRectF& area) const;
    /// Saves a PNG picture that carries the code.
    WriteResult save(const Code& code, const QString& path) const;

    QString title;
    Scenery scenery;
    /// The first few are shown. With none, the emblem takes their place.
    std::vector<AnyBoard> boards;
    Picture emblem;
    QString byline;
    /// Out of three, they are drawn. Out of more, they are counted.
    int stars = 0;
    int mostStars = 0;
    QString figure;
    QString words;
    /// How to open it. It stands only on the picture that is saved.
    QString invitation;
};

} // namespace serpentine
