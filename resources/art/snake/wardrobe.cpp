#include "resources/art/snake/wardrobe.h"

#include "resources/art/snake/looks/fruit_art.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/theme/drawing.h"

namespace serpentine {

QList<SnakeLook> dressed(const QList<SnakeSkin>& people, const QList<snake::Rival>& rivals) {
    QList<SnakeLook> looks;
    for (const SnakeSkin skin : people)
        looks.append({skin});
    for (const snake::Rival rival : rivals)
        looks.append({rival});
    Q_ASSERT(looks.size() <= snakeSkinCount);

    for (int spare = 0, place = 0; place < looks.size(); ++place) {
        if (looks.indexOf(looks[place]) == place)
            continue;
        while (looks.contains(SnakeLook::numbered(spare)))
            ++spare;
        looks[place] = SnakeLook::numbered(spare);
    }
    return looks;
}

Picture facePicture(SnakeLook look) {
    return rearingPicture({3, 3}, {{0, 2}, "RRUL"}, look, 1.55);
}

Picture skinPicture(SnakeSkin skin) {
    return rearingPicture({5, 4}, {{0, 3}, "UURDDRRUU"}, {skin}, 1.55);
}

Picture fruitPicture(Fruit fruit) {
    return [fruit](QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
        paintFruit(painter, squareIn(area, 0.92), fruit);
    };
}

} // namespace serpentine
