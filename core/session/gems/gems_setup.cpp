#include "core/session/gems/gems_setup.h"

#include "core/base/field_reader.h"
#include "core/gems/design_text.h"

#include <string>
#include <vector>

namespace serpentine::gems {
namespace {

constexpr int timedSeconds = 60;
constexpr int dailyMoves = 30;
constexpr std::string_view coloursKey = "colours";

bool hasDifficulty(Mode mode) {
    return mode == Mode::Timed || mode == Mode::Classic || mode == Mode::Zen;
}

bool suitsMode(const Design& design, Mode mode, int colours) {
    if (hasDifficulty(mode) || mode == Mode::Daily)
        return design == standardDesign(mode, colours);
    return mode != Mode::Puzzle || design.isPuzzle();
}

} // namespace

Design standardDesign(Mode mode, int colours) {
    return {.colours = colours,
            .moveLimit = mode == Mode::Daily ? dailyMoves : 0,
            .timeLimit = mode == Mode::Timed ? timedSeconds : 0};
}

Setup standardSetup(Mode mode, int colours, std::uint64_t seed) {
    if (!hasDifficulty(mode))
        return designSetup(mode, standardDesign(mode), seed);
    Setup setup = designSetup(mode, standardDesign(mode, colours), seed);
    setup.options.emplace(coloursKey, std::to_string(colours));
    return setup;
}

Setup designSetup(Mode mode, const Design& design, std::uint64_t seed) {
    return {.game = std::string(gameName),
            .rules = rulesVersion,
            .mode = std::string(modeNames[static_cast<std::size_t>(mode)]),
            .seed = seed,
            .board = designText(design)};
}

Result<CheckedSetup> checkSetup(const Setup& setup) {
    if (setup.rules > rulesVersion)
        return Fault{FaultCode::NewerVersion,
                     0,
                     {std::to_string(setup.rules), std::to_string(rulesVersion)}};

    const std::string rules = std::to_string(setup.rules);
    std::vector<Field> words{{0, "game", setup.game}, {0, "rules", rules}, {0, "mode", setup.mode}};
    for (const auto& [key, value] : setup.options)
        words.push_back({0, key, value});
    FieldReader fields(std::move(words));
    fields.choice<int>("game", std::array{gameName});
    fields.number("rules", 1, rulesVersion);
    const Mode mode = fields.choice<Mode>("mode", modeNames).value_or(Mode::Board);
    const auto colours = hasDifficulty(mode)
                             ? fields.number(coloursKey, fewestModeColours, colourCount)
                             : std::nullopt;
    if (auto fault = fields.finish())
        return std::move(*fault);

    auto design = parseDesign(setup.board);
    if (!design)
        return design.error();
    // Otherwise a recording on an easier board would pass as a game of the standard one.
    if (!suitsMode(*design, mode, colours.value_or(colourCount)))
        return Fault{FaultCode::BadValue, 0, {"mode", setup.mode, std::string(modeNames.back())}};
    return CheckedSetup{mode, std::move(*design)};
}

} // namespace serpentine::gems
