#include "core/session/gems/gems_assist_info.h"

#include "core/base/hash.h"
#include "core/gems/formats/design_text.h"
#include "core/gems/formats/fingerprint.h"
#include "core/session/gems/gems_session.h"

namespace serpentine::gems {
namespace {

bool hasBoosts(const Recording& recording) {
    return std::ranges::any_of(
        recording.inputs, [](const Input& input) { return parseBoost(input.action).has_value(); });
}

} // namespace

AssistInfo assistInfoOf(const Recording& recording) {
    const ModeTraits* mode = table::find(modeTable, recording.setup.mode);
    const auto design = parseDesign(recording.setup.board);
    if (!mode || !design)
        return {};
    const auto did = [&recording](std::string_view action) {
        return std::ranges::count(recording.inputs, action, &Input::action) > 0;
    };
    const bool isPuzzle = mode->puzzles != ModeTraits::Puzzles::Never && design->isPuzzle();
    AssistInfo assistInfo{.askedForHint = did(actions::hint),
                          .undid = !isPuzzle && did(actions::undo),
                          .boosted = mode->hasBoosters && hasBoosts(recording)};
    // The hash omits limits and goals, because a Daily's deal could be rehearsed in Zen.
    if (!isPuzzle && (mode->isDuel ? Duel::adapted(*design) : *design).dealsByChance())
        assistInfo.deal =
            stableHash(fingerprintOf({.cells = design->cells, .colours = design->colours}) + ' ' +
                       std::to_string(recording.setup.seed));
    return assistInfo;
}

} // namespace serpentine::gems
