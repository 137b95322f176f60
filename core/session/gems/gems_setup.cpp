#include "core/session/gems/gems_setup.h"

#include "core/gems/design_text.h"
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

bool suitsMode(const Rules& rules, const Design& design, const ModeTraits& mode, int colours) {
    if (mode.design)
        return design == mode.design(rules, colours);
    return mode.puzzles != ModeTraits::Puzzles::Required || design.isPuzzle();
}

} // namespace

Setup setupUnder(const Rules& rules, Setup wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    if (!mode)
        return wish;
    wish.rules = rules.version;
    if (FieldReader fields = fieldsOf(wish); mode->design)
        wish.board = designText(mode->design(rules, takeColours(*mode, fields)));
    return wish;
}

const Rules& currentRules(const Setup& wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    const auto design = parseDesign(wish.board);
    return rulebook[std::max(mode ? mode->rules : 1, design ? rulesFor(*design).version : 1) - 1];
}

Design standardDesign(Mode mode, int colours) {
    const ModeTraits& traits = traitsOf(mode);
    return traits.design ? traits.design(rulebook[traits.since - 1], colours)
                         : Design{.colours = colours};
}

Setup standardSetup(Mode mode, int colours, std::uint64_t seed) {
    if (!traitsOf(mode).hasDifficulty)
        return designSetup(mode, standardDesign(mode), seed);
    Setup setup = designSetup(mode, standardDesign(mode, colours), seed);
    setup.options.emplace(coloursKey, std::to_string(colours));
    return setup;
}

Setup designSetup(Mode mode, const Design& design, std::uint64_t seed) {
    return {.game = std::string(gameName),
            .rules = std::max(traitsOf(mode).since, rulesFor(design).version),
            .mode = std::string(traitsOf(mode).name),
            .seed = seed,
            .board = designText(design)};
}

Result<CheckedSetup> checkSetup(const Setup& setup) {
    const auto rules = rulesNamedBy(setup, rulebook);
    if (!rules)
        return rules.error();
    return checkSetupUnder(*rules, setup);
}

Result<CheckedSetup> checkSetupUnder(const Rules& rules, const Setup& setup) {
    FieldReader fields = fieldsOf(setup);
    fields.choice<int>("game", std::array{gameName});
    const auto named = fields.choice<Mode>("mode", modeNames);
    const int colours = named ? takeColours(traitsOf(*named), fields) : 0;
    if (const auto fault = fields.finish())
        return *fault;
    const ModeTraits& mode = traitsOf(*named);

    auto design = parseDesign(setup.board);
    if (!design)
        return design.error();
    assert(setup.rules == rules.version);
    if (const int oldest = std::max(mode.since, rulesFor(*design).version); setup.rules < oldest)
        return *versionFault(setup, oldest, rulesVersion);
    if (!suitsMode(rules, *design, mode, colours))
        return foreignBoardFault(setup);
    return CheckedSetup{mode.mode, std::move(*design)};
}

} // namespace serpentine::gems
