#include "app/game/progress/look_picture.h"

#include "resources/art/faces/faces.h"
#include "resources/art/gems/look_pictures.h"
#include "resources/art/snake/wardrobe.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

struct LookPainter {
    Picture operator()(Avatar avatar) const { return avatarPicture(avatar); }
    Picture operator()(GemSet gems) const { return gemSetPicture(gems); }
    Picture operator()(BoardFrame frame) const { return boardFramePicture(frame); }
    Picture operator()(SnakeSkin skin) const { return skinPicture(skin); }
    Picture operator()(Fruit fruit) const { return fruitPicture(fruit); }

    Picture operator()(const Look::Place& place) const {
        return [scenery = place.value_or(Scenery())](QPainter& painter, const QRectF& area,
                                                     const Theme& theme) {
            const qreal radius = area.height() / 12;
            QPainterPath outline;
            outline.addRoundedRect(area, radius, radius);
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setClipPath(outline, Qt::IntersectClip);
            // Places differ most in what stands at their sides, so this is a close view of one.
            const QSizeF whole = QSizeF(1.6, 1) * 1.55 * area.height();
            painter.translate(area.left(), area.bottom() - 0.92 * whole.height());
            // High contrast has no scenery, and would leave nothing to choose by.
            paintScenery(painter, whole, scenery,
                         theme.isHighContrast() ? Theme::of(Theme::Kind::Dark) : theme);
            painter.restore();
            painter.strokePath(outline, QPen(theme.isHighContrast() ? theme.line : ink, 1.5));
        };
    }
};

} // namespace

Picture pictureOf(const Look& look) {
    return std::visit(LookPainter(), look.thing);
}

Picture iconOf(const Look& look) {
    const auto* skin = std::get_if<SnakeSkin>(&look.thing);
    return skin ? facePicture({*skin}) : pictureOf(look);
}

} // namespace serpentine
