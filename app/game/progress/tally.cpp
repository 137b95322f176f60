#include "app/game/progress/tally.h"

#include "app/data/players/badge_goals.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {

namespace {

int ownStarsOf(const Player& player) {
    int stars = 0;
    for (const QString& board : player.marksIn("stars").keys())
        if (board.startsWith(Player::ownBoard({})))
            stars += player.stars(board);
    return stars;
}

int finishedChaptersOf(const Player& player) {
    static const QStringList paths = shippedBoards("journey");
    const auto isWon = [&player](const QString& path) { return player.stars(shippedId(path)) > 0; };
    int chapters = 0;
    for (qsizetype first = 0; first < paths.size(); first += Tally::chapterLength)
        if (std::ranges::all_of(paths.mid(first, Tally::chapterLength), isWon))
            ++chapters;
    return chapters;
}

} // namespace

Tally Tally::of(const Player& player) {
    const int ownStars = ownStarsOf(player);
    return {.stars = player.totalStars() - ownStars,
            .chapters = finishedChaptersOf(player),
            .badges = badges::countWonBy(player),
            .ownStars = ownStars};
}

int Tally::countOf(Price::Unit unit) const {
    switch (unit) {
    case Price::Unit::Chapters: return chapters;
    case Price::Unit::Badges: return badges;
    case Price::Unit::Stars: break;
    }
    return stars;
}

} // namespace serpentine
