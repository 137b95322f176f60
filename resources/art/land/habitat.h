#pragma once

#include "resources/art/land/easel.h"

#include <array>

namespace serpentine {

/// What grows and what has been built in a landscape.
struct Habitat {
    enum class Form : std::uint8_t { Land, Islands, Cave };

    static const Habitat& of(Landscape landscape);

    Landscape landscape = Landscape::Hills;
    Form form = Form::Land;
    Prop range = nullptr;            ///< What stands on the horizon.
    std::array<Prop, 2> landmarks{}; ///< The greater first.
    std::array<Prop, 3> tall{};
    std::array<Prop, 3> low{};
    Prop afloat = nullptr; ///< If null, the water is bare.
};

} // namespace serpentine
