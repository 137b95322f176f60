#include "resources/art/snake/looks/snake_look.h"

#include "core/snake/rules/arena.h"
#include "resources/art/snake/looks/skin_design.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

SnakeLook SnakeLook::numbered(int number, bool alive) {
    return {static_cast<SnakeSkin>(number % snakeSkinCount), alive};
}

SnakeLook SnakeLook::startingIn(const snake::Arena& arena, int start) {
    return start > 0 && start <= arena.rivals ? SnakeLook{rivalAfter(arena.firstRival, start - 1)}
                                              : numbered(start);
}

const SkinDesign& SnakeLook::design() const {
    return std::visit([](auto any) -> const SkinDesign& { return designOf(any); }, skin);
}

QColor SnakeLook::tinted(const QColor& colour) const {
    if (alive)
        return colour;
    // The grey is as light as the colour, so that the pattern still shows.
    const qreal lightness = qGray(colour.rgb()) / 255.0;
    return blended(colour, blended(tones::grey.shade, tones::grey.light, lightness), 0.65);
}

Tone skinOf(SnakeLook look) {
    const Tone& tone = look.design().tone;
    return {look.tinted(tone.light), look.tinted(tone.body), look.tinted(tone.shade)};
}

QColor edgeOf(SnakeLook look, const Theme& theme) {
    return theme.isHighContrast() ? theme.line : outlineOf(skinOf(look));
}

} // namespace serpentine
