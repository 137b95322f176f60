#include "resources/art/snake/wardrobe.h"

#include "resources/art/snake/snake_pictures.h"

namespace serpentine {

QList<SnakeLook> dressed(const QList<SnakeSkin>& people, const QList<snake::Rival>& rivals) {
    QList<SnakeLook> looks;
    while (looks.size() < people.size() + rivals.size())
        looks.append({static_cast<int>(looks.size())});
    return looks;
}

Picture facePicture(SnakeLook look) {
    return snakesPicture({1, 2}, {{{0, 0}, "D", look.player, look.alive}});
}

Picture fruitPicture(Fruit /*fruit*/) {
    return snakesPicture({1, 1}, {}, {{{0, 0}}});
}

} // namespace serpentine
