#pragma once

#include "core/snake/rules/rival.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"
#include "resources/theme/tones.h"

#include <variant>

namespace serpentine {

struct SkinDesign;
namespace snake {
struct Arena;
}

struct SnakeLook {
    /// One that a player can choose, or a rival's own.
    using Skin = std::variant<SnakeSkin, snake::Rival>;

    friend bool operator==(SnakeLook, SnakeLook) = default;

    /// For a snake that is nobody's yet, as in the editor. The numbers begin at 0.
    static SnakeLook numbered(int number, bool alive = true);

    /// For the snake on one of an arena's starts: its rival, if it has one.
    static SnakeLook startingIn(const snake::Arena& arena, int start);

    const SkinDesign& design() const;
    /// Any colour of this snake, which goes grey when it dies.
    QColor tinted(const QColor& colour) const;

    Skin skin = SnakeSkin::Grass;
    bool alive = true;
};

Tone skinOf(SnakeLook look);
QColor edgeOf(SnakeLook look, const Theme& theme);

} // namespace serpentine
