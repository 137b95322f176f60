#include "core/session/gems/gems_setup.h"

#include "core/gems/formats/design_text.h"
#include "core/session/setup_reader.h"

#include <cassert>

namespace serpentine::gems {
namespace {

constexpr std::string_view coloursKey = "colours";

int takeColours(const ModeTraits& mode, FieldReader& fields) {
    if (!mode.hasDifficulty)
        return colourCount;
    return fields.number(coloursKey, fewestModeColours, colourCount).value_or(colourCount);
}

bool suitsMode(const Rules& rules, const Design& design, const ModeTraits& mode, int colours,
               std::uint64_t seed) {
    if (mode.design)
        return design == mode.design(rules, colours, seed);
    if (mode.isDuel)
        return design.refill;
    return mode.puzzles != ModeTraits::Puzzles::Required || design.isPuzzle();
}

} // namespace

Setup withRules(const Rules& rules, Setup wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    if (!mode)
        return wish;
    wish.rulesVersion = rules.version;
    if (FieldReader fields = fieldsOf(wish); mode->design)
        wish.board = designText(mode->design(rules, takeColours(*mode, fields), wish.seed));
    return wish;
}

int rulesOfMode(const ModeTraits& mode, std::uint64_t seed) {
    int version = mode.rulesVersion;
    while (mode.daily && seed < rulebook[version - 1].firstDaily)
        --version;
    return version;
}

const Rules& currentRules(const Setup& wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    const auto design = parseDesign(wish.board);
    // A mode with a board of its own replaces the one in the wish.
    const bool countsBoard = design && !(mode && mode->design);
    return rulebook[std::max(mode ? rulesOfMode(*mode, wish.seed) : 1,
                             countsBoard ? oldestRulesFor(*design).version : 1) -
                    1];
}

Setup setupOf(Mode mode, int colours, std::uint64_t seed) {
    Setup wish{
        .game = std::string(gameName), .mode = std::string(traitsOf(mode).name), .seed = seed};
    if (traitsOf(mode).hasDifficulty)
        wish.options.emplace(coloursKey, std::to_string(colours));
    return withRules(currentRules(wish), wish);
}

Setup setupOn(const Design& design, Mode mode, std::uint64_t seed) {
    const Setup wish{.game = std::string(gameName),
                     .mode = std::string(traitsOf(mode).name),
                     .seed = seed,
                     .board = designText(design)};
    return withRules(currentRules(wish), wish);
}

Result<ParsedSetup> parseSetup(const Rules& rules, const Setup& setup) {
    FieldReader fields = fieldsOf(setup);
    fields.choice<int>("game", std::array{gameName});
    const auto named = fields.choice<Mode>("mode", modeNames);
    const int colours = named ? takeColours(traitsOf(*named), fields) : 0;
    const auto duel =
        named && traitsOf(*named).isDuel ? std::optional(takeDuelSetup(fields)) : std::nullopt;
    if (const auto valid = fields.finish(); !valid)
        return valid.error();
    const ModeTraits& mode = traitsOf(*named);

    auto design = parseDesign(setup.board);
    if (!design)
        return design.error();
    assert(setup.rulesVersion == rules.version);
    if (const int oldest = std::max(mode.since, oldestRulesFor(*design).version);
        setup.rulesVersion < oldest)
        return checkVersion(setup, oldest, newestRules).error();
    if (!suitsMode(rules, *design, mode, colours, setup.seed))
        return foreignBoardFault(setup);
    return ParsedSetup{mode.mode, duel ? Duel::adapted(*design) : std::move(*design), duel};
}

} // namespace serpentine::gems
