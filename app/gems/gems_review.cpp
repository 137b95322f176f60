#include "app/gems/gems_plugin.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"

namespace serpentine {

QList<Remark> GemsPlugin::review(const Recording& recording,
                                 const std::function<bool()>& cancelled) {
    auto playback = Playback::start(recording);
    if (!playback)
        return {};
    const auto& session = dynamic_cast<const gems::GemsSession&>(playback->session());
    QList<Remark> remarks;
    // A puzzle is not played for points, so no move in it is better for scoring more.
    for (; !session.isPuzzle() && !playback->atEnd() && !cancelled(); playback->advance()) {
        if (!playback->nextIsInput())
            continue;
        const auto move = gems::parseMove(recording.inputs[session.inputs().size()].action);
        if (!move || !session.game().canPlay(*move))
            continue;
        if (const auto missed = gems::missedMove(session.game(), *move))
            remarks << Remark{
                playback->position(),
                tr("The marked move was worth at least %1; the one played, %2.")
                    .arg(localNumber(missed->betterPoints), localNumber(missed->playedPoints)),
                gems::moveName(missed->better)};
    }
    return remarks;
}

} // namespace serpentine
