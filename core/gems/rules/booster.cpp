#include "core/gems/rules/booster.h"

namespace serpentine::gems {

std::string boostName(Boost boost) {
    std::string name(traitsOf(boost.booster).name);
    switch (traitsOf(boost.booster).aim) {
    case BoosterTraits::Aim::Nothing: break;
    case BoosterTraits::Aim::Cell: return name + '-' + cellName(boost.cell);
    case BoosterTraits::Aim::Pair: return name + '-' + moveName({boost.cell, boost.partner});
    }
    return name;
}

std::optional<Boost> parseBoost(std::string_view name) {
    const std::size_t dash = name.find('-');
    const BoosterTraits* traits = table::find(boosterTable, name.substr(0, dash));
    if (!traits || (dash == std::string_view::npos) != (traits->aim == BoosterTraits::Aim::Nothing))
        return std::nullopt;
    if (traits->aim == BoosterTraits::Aim::Nothing)
        return Boost{traits->booster};
    if (traits->aim == BoosterTraits::Aim::Cell) {
        const auto cell = parseCellName(name.substr(dash + 1));
        return cell ? std::optional(Boost{traits->booster, *cell}) : std::nullopt;
    }
    const auto pair = parseMove(name.substr(dash + 1));
    return pair ? std::optional(Boost{traits->booster, pair->from, pair->to}) : std::nullopt;
}

} // namespace serpentine::gems
