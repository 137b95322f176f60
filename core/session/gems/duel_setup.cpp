#include "core/session/gems/duel_setup.h"

#include "core/session/gems/gems_setup.h"
#include "core/session/setup_reader.h"

namespace serpentine::gems {
namespace {

constexpr std::array<std::string_view, Duel::sides> botKeys{"bot-1", "bot-2"};
constexpr std::array<std::string_view, Duel::sides> boosterKeys{"booster-1", "booster-2"};
constexpr std::string_view starterKey = "starter";
constexpr std::string_view clockKey = "clock";

} // namespace

DuelSetup takeDuelSetup(FieldReader& fields) {
    DuelSetup duel;
    for (std::size_t seat = 0; seat < Duel::sides; ++seat) {
        if (seat > 0 && duel.bots[seat - 1])
            fields.require(botKeys[seat]);
        if (const auto bot = fields.choice<std::size_t>(botKeys[seat], duelBotNames))
            duel.bots[seat] = &duelBots[*bot];
        duel.terms.boosters[seat] =
            duelBoosters[fields.choice<std::size_t>(boosterKeys[seat], duelBoosterNames)
                             .value_or(0)];
    }
    duel.terms.starter = fields.number(starterKey, 1, Duel::sides).value_or(1) - 1;
    duel.hasClock = fields.flag(clockKey).value_or(duel.hasClock);
    return duel;
}

std::optional<DuelSetup> duelSetupOf(const Setup& setup) {
    if (setup.mode != traitsOf(Mode::Duel).name)
        return std::nullopt;
    FieldReader fields = fieldsOf(setup);
    return takeDuelSetup(fields);
}

Setup setupOf(const DuelSetup& duel, const Design& design, std::uint64_t seed) {
    return withDuel(setupOn(design, Mode::Duel, seed), duel);
}

Setup withDuel(Setup setup, const DuelSetup& duel) {
    setup.options.clear();
    for (std::size_t seat = 0; seat < Duel::sides; ++seat) {
        if (duel.bots[seat])
            setup.options.emplace(botKeys[seat], duel.bots[seat]->name);
        setup.options.emplace(boosterKeys[seat], traitsOf(duel.terms.boosters[seat]).name);
    }
    setup.options.emplace(starterKey, std::to_string(duel.terms.starter + 1));
    setup.options.emplace(clockKey, duel.hasClock ? "yes" : "no");
    return setup;
}

} // namespace serpentine::gems
