#include "resources/art/gems/look_pictures.h"

#include "resources/art/clay/clay.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/gems/gems_pictures.h"

namespace serpentine {

Picture gemSetPicture(GemSet set) {
    return clayPicture([set](const Clay& clay) {
        using enum gems::Colour;
        qreal turns = 0;
        for (const gems::Colour colour : {Yellow, Blue, Orange, Purple, White, Green}) {
            clay.add(gemPicture(colour, set), polar(68, turns), 32);
            turns += 1.0 / 6;
        }
        clay.add(gemPicture(Red, set), {}, 38);
    });
}

Picture boardFramePicture(BoardFrame frame) {
    return [frame](QPainter& painter, const QRectF& area, const Theme& theme) {
        const QRectF tiles = squareIn(area, 0.68);
        const BoardGeometry geometry{
            {3, 3}, tiles.topLeft() - QPointF(0, tiles.height() / 24), tiles.width() / 3};
        paintSampleGemsFloor(painter, geometry, theme, frame);
    };
}

} // namespace serpentine
