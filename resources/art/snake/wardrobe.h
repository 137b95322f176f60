#pragma once

#include "resources/art/picture.h"
#include "resources/art/snake/looks/snake_look.h"

#include <QList>

namespace serpentine {

/// The looks of one game's snakes: the people's, and then the rivals'. No two share a pattern or a
/// colour. Of two people who want one skin, the first gets it, and the other gets the first
/// that nobody wants.
QList<SnakeLook> dressed(const QList<SnakeSkin>& people, const QList<snake::Rival>& rivals);

/// A snake's face from the front with a little of its patterned body, for a square.
Picture facePicture(SnakeLook look);
/// A whole snake, to show off its skin.
Picture skinPicture(SnakeSkin skin);
Picture fruitPicture(Fruit fruit);

} // namespace serpentine
