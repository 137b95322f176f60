#include "app/game/catalogue/board_entry.h"

namespace serpentine {

QList<BoardEntry> shippedEntries(const ModeInfo& mode, const Player& player) {
    QList<BoardEntry> entries;
    for (const ShippedBoard& shipped : mode.boards())
        entries.append(
            {translatedBoardText(boardTitle(shipped.board).toStdString()), shipped.board});
    if (mode.stars == ModeInfo::Stars::None)
        return entries;
    const QList<BoardStanding> standings = standingsIn(mode, player);
    for (qsizetype place = 0; BoardEntry& entry : entries) {
        entry.stars = standings[place].stars;
        entry.locked = standings[place].locked;
        entry.title.prepend(QLocale().toString(++place) + ". ");
    }
    return entries;
}

int nextToPlay(const QList<BoardStanding>& standings, int from) {
    const int count = static_cast<int>(standings.size());
    from = from < count ? from : 0;
    for (const int enough : {1, Player::mostStars})
        for (int step = 0; step < count; ++step)
            if (const int index = (from + step) % count;
                !standings[index].locked && standings[index].stars < enough)
                return index;
    return from;
}

int nextToPlay(const QList<BoardEntry>& entries, int from) {
    QList<BoardStanding> standings;
    for (const BoardEntry& entry : entries)
        standings.append({entry.stars.value_or(Player::mostStars), entry.locked});
    return nextToPlay(standings, from);
}

} // namespace serpentine
