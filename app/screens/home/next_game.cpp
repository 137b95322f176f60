#include "app/screens/home/next_game.h"

#include "app/game/catalogue/board_entry.h"
#include "app/game/current/last_mode.h"

namespace serpentine {

NextGame NextGame::of(const GameInfo& game, const Player& player, const UnfinishedGames& saved) {
    const QString last = lastModeOf(player, game.id);
    auto mode = std::ranges::find(game.modes, last, &ModeInfo::id);

    // Without a last mode, as after an upgrade, any unfinished game will do.
    QList<GameMeta> unfinished = saved.list();
    unfinished.removeIf([&](const GameMeta& meta) {
        return meta.game != game.id || (!last.isEmpty() && (meta.mode != last || !meta.ranked));
    });
    const auto nameOf = [&mode](int board) {
        const Chapter* chapter = mode->chapterOf(board);
        return mode->boardName.arg(localNumber(board + 1)) +
               (chapter ? " · " + chapter->title : QString());
    };
    if (!unfinished.isEmpty()) {
        if (mode != game.modes.end() && !mode->chapters.isEmpty())
            return {.unfinished = unfinished.first(),
                    .name = nameOf(lastBoardOf(player, game.id, last))};
        mode = std::ranges::find(game.modes, unfinished.first().mode, &ModeInfo::id);
        const QString title =
            mode == game.modes.end() ? saved.boardTitleOf(unfinished.first()) : mode->title;
        //: %1 is a mode or a board.
        return {.unfinished = unfinished.first(), .name = tr("%1 · unfinished").arg(title)};
    }
    if (mode == game.modes.end())
        mode = std::ranges::find(game.modes, ModeInfo::Stars::InOrder, &ModeInfo::stars);
    if (mode->stars == ModeInfo::Stars::None)
        return {.mode = mode->id, .name = mode->title};
    const int next = nextToPlay(standingsIn(*mode, player), lastBoardOf(player, game.id, mode->id));
    return {
        .mode = mode->id, .boardPath = shippedBoards(mode->folder).at(next), .name = nameOf(next)};
}

} // namespace serpentine
