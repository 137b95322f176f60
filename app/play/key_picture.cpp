#include "app/play/key_picture.h"

#include "resources/theme/typography.h"

namespace serpentine {

Picture keysPicture(const KeyBindings& keys, int player) {
    return [keys, player](QPainter& painter, const QRectF& area, const Theme& theme) {
        const auto geometry = BoardGeometry::fitted({3, 2}, area, 1);
        const QFont font = sized(painter.font(), 1, true);
        painter.save();
        for (const Direction direction : allDirections) {
            const Cell below{1, 1};
            const Cell cell = direction == Direction::Down ? below : neighbour(below, direction);
            const QRectF cap = geometry.rectOf(cell).adjusted(1.5, 1.5, -1.5, -1.5);
            painter.setPen(theme.quiet);
            painter.setBrush(theme.raised);
            painter.drawRoundedRect(cap, 4, 4);
            drawFitted(painter, cap, Qt::AlignCenter, keys.nameOf(keys.keyOf({player, direction})),
                       font, theme.text);
        }
        painter.restore();
    };
}

} // namespace serpentine
