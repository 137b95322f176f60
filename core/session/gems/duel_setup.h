#pragma once

#include "core/base/field_reader.h"
#include "core/gems/search/duel_bot.h"
#include "core/session/recording.h"

namespace serpentine::gems {

inline constexpr auto duelBoosterNames = [] {
    std::array<std::string_view, duelBoosters.size()> names;
    std::ranges::transform(duelBoosters, names.begin(),
                           [](Booster booster) { return traitsOf(booster).name; });
    return names;
}();

/// The options of a duel.
struct DuelSetup {
    /// Null for a person's seat. People take the first seats.
    std::array<const DuelBot*, Duel::sides> bots{};
    Duel::Terms terms;
    bool hasClock = true;

    friend bool operator==(const DuelSetup&, const DuelSetup&) = default;

    const DuelBot* botIn(int seat) const { return bots[static_cast<std::size_t>(seat)]; }
    int people() const { return static_cast<int>(std::ranges::count(bots, nullptr)); }
};

DuelSetup takeDuelSetup(FieldReader& fields);
/// Nothing for a setup of another mode.
std::optional<DuelSetup> duelSetupOf(const Setup& setup);
/// The setup with these options in place of its own.
Setup withDuel(Setup setup, const DuelSetup& duel);
/// A new duel under today's rules.
Setup setupOf(const DuelSetup& duel, const Design& design, std::uint64_t seed);

} // namespace serpentine::gems
