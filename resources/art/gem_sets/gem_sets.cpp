#include "resources/art/gem_sets/gem_sets.h"

#include "resources/art/clay/clay.h"
#include "resources/art/gems/gem_cut.h"

namespace serpentine {

void paintGem(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme) {
    constexpr QRectF cell(-1, -1, 2, 2);
    switch (set) {
    case GemSet::Jewels: return paintJewel(painter, colour, theme);
    case GemSet::Sweets: return addSweet({painter, cell, theme}, colour);
    case GemSet::Fruit: return addFruit({painter, cell, theme}, colour);
    case GemSet::Sea: return addSeaCreature({painter, cell, theme}, colour);
    }
}

} // namespace serpentine
