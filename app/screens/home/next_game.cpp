#include "app/screens/home/next_game.h"

#include "app/game/current/last_mode.h"
#include "app/screens/home/player_summary.h"

namespace serpentine {

NextGame NextGame::of(const GameInfo& game, const Player& player, QList<GameMeta> unfinished) {
    const QString last = lastModeOf(player, game.id);
    auto mode = std::ranges::find(game.modes, last, &ModeInfo::id);
    const bool goesOn = mode != game.modes.end() && !mode->daily;
    unfinished.removeIf([&](const GameMeta& meta) {
        return meta.game != game.id || (goesOn && meta.mode != last);
    });
    if (!unfinished.isEmpty()) {
        mode = std::ranges::find(game.modes, unfinished.first().mode, &ModeInfo::id);
        const QString title = mode == game.modes.end() ? tr("Own Board") : mode->title;
        return {.unfinished = unfinished.first(), .name = tr("%1 · unfinished").arg(title)};
    }
    if (!goesOn)
        mode = std::ranges::find(game.modes, ModeInfo::Stars::InOrder, &ModeInfo::stars);
    if (mode->stars == ModeInfo::Stars::None)
        return {.mode = mode->id, .name = mode->title};
    const StarCount stars(*mode, player);
    if (!stars.next)
        return {.mode = mode->id, .name = mode->title};
    QString name = mode->boardName.arg(localNumber(*stars.next + 1));
    if (const Chapter* chapter = mode->chapterOf(*stars.next))
        name += " · " + chapter->title;
    return {.mode = mode->id, .boardPath = stars.nextPath, .name = name};
}

} // namespace serpentine
