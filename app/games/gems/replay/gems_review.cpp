#include "app/games/gems/gems_plugin.h"
#include "core/gems/search/strong_bot.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"

#include <map>

namespace serpentine {

QList<Remark> GemsPlugin::review(const gems::GemsSession& session, Playback& playback,
                                 const Referee::Cancelled& cancelled) {
    const Recording& recording = playback.recording();
    // The bot thinks less about each move of a long game, so that its review takes seconds too.
    constexpr std::ptrdiff_t movesAtFullStrength = 400;
    const auto steps =
        static_cast<int>(gems::strongBotSteps * movesAtFullStrength /
                         std::max(movesAtFullStrength, std::ssize(recording.inputs)));
    std::multimap<int, Remark, std::greater<>> byLoss;
    // In a puzzle or a duel, a move is not better just for leading to more points.
    for (; !session.isPuzzle() && !session.duelSetup() && !playback.atEnd() && !cancelled();
         playback.advance()) {
        if (!playback.nextIsInput())
            continue;
        const auto move = gems::parseMove(recording.inputs[session.inputs().size()].action);
        if (!move || !session.game().canPlay(*move))
            continue;
        const auto oversight = gems::oversightIn(steps, session.game(), *move);
        if (!oversight)
            continue;
        const gems::MissedMove& missed = oversight->missed;
        const QString text =
            missed.betterPoints > missed.playedPoints
                ? tr("This move was worth at least %1 points. The one that was played got %2.")
                      .arg(localNumber(missed.betterPoints), localNumber(missed.playedPoints))
                : tr("This move would have led to better ones.");
        byLoss.emplace(oversight->loss,
                       Remark{playback.position(), text, gems::moveName(missed.better)});
    }
    // The bot would play most moves differently, and a mark on each of them would tell nothing.
    constexpr int mostRemarks = 10;
    QList<Remark> remarks;
    for (auto next = byLoss.begin(); next != byLoss.end() && remarks.size() < mostRemarks; ++next)
        remarks << next->second;
    std::ranges::sort(remarks, {}, &Remark::position);
    return remarks;
}

} // namespace serpentine
