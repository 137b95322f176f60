#include "app/gems/gems_plugin.h"
#include "core/gems/strong_bot.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"

namespace serpentine {

QList<Remark> GemsPlugin::review(const Recording& recording,
                                 const std::function<bool()>& cancelled) {
    auto playback = Playback::start(recording);
    if (!playback)
        return {};
    const auto& session = dynamic_cast<const gems::GemsSession&>(playback->session());
    // The bot thinks less about each move of a long game, so that its review takes seconds too.
    constexpr std::ptrdiff_t movesAtFullStrength = 400;
    const auto steps =
        static_cast<int>(gems::strongBotSteps * movesAtFullStrength /
                         std::max(movesAtFullStrength, std::ssize(recording.inputs)));
    QList<Remark> remarks;
    // A puzzle is not played for points, so no move in it is better for scoring more.
    for (; !session.isPuzzle() && !playback->atEnd() && !cancelled(); playback->advance()) {
        if (!playback->nextIsInput())
            continue;
        const auto move = gems::parseMove(recording.inputs[session.inputs().size()].action);
        if (!move || !session.game().canPlay(*move))
            continue;
        const auto missed = gems::missedMoveWithin(steps, session.game(), *move);
        if (!missed)
            continue;
        const QString text =
            missed->betterPoints > missed->playedPoints
                ? tr("The marked move was worth at least %1; the one played, %2.")
                      .arg(localNumber(missed->betterPoints), localNumber(missed->playedPoints))
                : tr("The marked move scores no more at once, but leads to more.");
        remarks << Remark{playback->position(), text, gems::moveName(missed->better)};
    }
    return remarks;
}

} // namespace serpentine
