#include "app/game/catalogue/board_entry.h"

namespace serpentine {

QList<BoardEntry> shippedEntries(const ModeInfo& mode, const Player& player) {
    QList<qsizetype> openings{0};
    for (qsizetype first = 0; const Chapter& chapter : mode.chapters) {
        if (chapter.startsOpen)
            openings << first;
        first += chapter.boards;
    }
    QList<BoardEntry> entries;
    for (const auto& [id, board] : mode.boards()) {
        BoardEntry entry{translatedBoardText(boardTitle(board).toStdString()), board};
        if (mode.stars != ModeInfo::Stars::None) {
            entry.title.prepend(QLocale().toString(entries.size() + 1) + ". ");
            entry.stars = player.stars(id);
            entry.locked = mode.stars == ModeInfo::Stars::InOrder && entry.stars == 0 &&
                           !openings.contains(entries.size()) && entries.last().stars == 0;
        }
        entries << entry;
    }
    return entries;
}

int nextToPlay(const QList<int>& stars, int from) {
    const int count = static_cast<int>(stars.size());
    from = from < count ? from : 0;
    for (const int enough : {1, Player::mostStars})
        for (int step = 0; step < count; ++step)
            if (const int index = (from + step) % count; stars[index] < enough)
                return index;
    return from;
}

int nextToPlay(const QList<BoardEntry>& entries, int from) {
    QList<int> stars;
    for (const BoardEntry& entry : entries)
        stars << (entry.locked ? Player::mostStars : entry.stars.value_or(Player::mostStars));
    return nextToPlay(stars, from);
}

} // namespace serpentine
