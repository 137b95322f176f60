#include "app/game/catalogue/unlocking.h"

#include <QSet>

namespace serpentine {
namespace {

/// Set if a board was first won in today's order. New wins are marked rather than old ones, so that
/// old stars need no migration, from whichever folder or backup they arrive.
QString todaysOrderKey(const QString& board) {
    return "reordered/" + board;
}

/// A win from before the boards were reordered still opens the board that came next then.
QSet<QString> openedInFormerOrder(const ModeInfo& mode, const Player& player) {
    QSet<QString> opened;
    for (qsizetype next = 1; next < mode.formerOrder.size(); ++next)
        if (const QString& board = mode.formerOrder[next - 1];
            player.stars(board) > 0 && !player.marks.contains(todaysOrderKey(board)))
            opened << mode.formerOrder[next];
    return opened;
}

QSet<qsizetype> placesOpenFromTheStart(const ModeInfo& mode) {
    QSet<qsizetype> places{0};
    for (qsizetype first = 0; const Chapter& chapter : mode.chapters) {
        if (chapter.startsOpen)
            places << first;
        first += chapter.boards;
    }
    return places;
}

} // namespace

QList<BoardStanding> standingsIn(const ModeInfo& mode, const Player& player) {
    const QSet<qsizetype> openings = placesOpenFromTheStart(mode);
    const QSet<QString> opened = openedInFormerOrder(mode, player);
    QList<BoardStanding> standings;
    for (const QString& path : shippedBoards(mode.folder)) {
        const QString board = shippedId(path);
        const int stars = player.stars(board);
        const bool isOpen = mode.stars != ModeInfo::Stars::InOrder || stars > 0 ||
                            openings.contains(standings.size()) || standings.last().stars > 0 ||
                            opened.contains(board);
        standings.append({.stars = stars, .locked = !isOpen});
    }
    return standings;
}

Marks marksForWin(const ModeInfo& mode, const Player& player, const QString& board, int stars) {
    Marks marks{{Player::starsKey(board), stars}};
    if (player.stars(board) == 0 && mode.formerOrder.contains(board))
        marks.insert(todaysOrderKey(board), 1);
    return marks;
}

} // namespace serpentine
