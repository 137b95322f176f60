#include "app/games/gems/duel/duel_choices.h"
#include "app/games/gems/gems_plugin.h"
#include "app/games/gems/gems_report.h"
#include "app/games/gems/replay/gems_moments.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "resources/art/faces/faces.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {
namespace {

using gems::Mode;

void noteTurn(const gems::Turn& turn, BadgeProgress& badgeProgress, int& prisms) {
    qint64 removed = 0;
    for (const gems::Step& step : turn.steps) {
        if (step.finale)
            continue;
        removed += std::ssize(step.removed);
        prisms += static_cast<int>(
            std::ranges::count(step.created, gems::Kind::Prism,
                               [](gems::PlacedPiece made) { return made.piece.kind; }));
        for (const gems::Blast& blast : step.blasts)
            if (blast.combo != gems::Combo::None)
                badgeProgress.collect("gems-combos", std::to_string(static_cast<int>(blast.combo)));
    }
    badgeProgress.reach("gems-sweep", removed);
    badgeProgress.reach("gems-prisms", prisms);
}

void noteWin(const gems::GemsSession& session, const Claim& claim, BadgeProgress& badgeProgress) {
    const std::string board = firstFingerprint(session.ranking()->term(ranked_by::board));
    if (session.mode() == Mode::Board) {
        const bool own = claim.isAuthor(session.design().author);
        badgeProgress.reach(own ? "gems-design" : QString(guestBadge), 1);
        if (own && session.isPuzzle())
            badgeProgress.reach("gems-puzzle-design", session.game().movesMade());
    }
    if (session.mode() == Mode::Journey) {
        badgeProgress.collect("gems-journey", board);
        badgeProgress.collect("gems-journey-end", board);
    }
    if (!claim.fair)
        return;
    if (const std::string bot = session.ranking()->term(ranked_by::bots);
        gems::rungOf(bot) && board.empty())
        badgeProgress.collect(ladderBadge, bot);
    if (session.mode() == Mode::Challenge && session.stars() == Player::mostStars)
        badgeProgress.collect("gems-challenges", board);
    if (session.mode() == Mode::Puzzle) {
        badgeProgress.collect("gems-puzzles", board);
        if (session.figures().at("undos") == 0)
            badgeProgress.reach("gems-foresight", session.game().movesMade());
    }
}

void noteSkill(const gems::GemsSession& session, BadgeProgress& badgeProgress) {
    const gems::Game& game = session.game();
    badgeProgress.reach("gems-cascade", game.longestCascade());
    if (session.mode() == Mode::Timed && session.design().colours == gems::colourCount)
        badgeProgress.reach("gems-timed", session.score());
    else if (session.mode() == Mode::Classic)
        badgeProgress.reach("gems-classic", game.level());
    else if (game.rush())
        badgeProgress.reach("gems-rush", game.rush()->round());
    else if (game.quarry())
        badgeProgress.reach("gems-quarry", game.quarry()->depth());
}

BadgeProgress gemsProgress(gems::GemsSession& session, Playback& playback, const Claim& claim) {
    // Custom boards do not count, since one could be designed to make any skill badge trivial. In a
    // duel, half of the moves are someone else's.
    const bool showsSkill = claim.fair && session.mode() != Mode::Board && !session.duelSetup();
    BadgeProgress badgeProgress;
    int prisms = 0;
    boost::signals2::scoped_connection watching;
    if (showsSkill)
        watching = session.played.connect(
            [&](const gems::Turn& turn) { noteTurn(turn, badgeProgress, prisms); });
    playback.seek(playback.length());

    if (session.mode() != Mode::Board)
        badgeProgress.collect("gems-modes", traitsOf(session.mode()).name);
    if (showsSkill)
        noteSkill(session, badgeProgress);
    if (session.outcome() == Outcome::Won)
        noteWin(session, claim, badgeProgress);
    return badgeProgress;
}

std::optional<int> quickStars(const gems::GemsSession& session) {
    if (session.isPuzzle() && session.outcome() == Outcome::Won)
        return std::nullopt;
    return session.stars();
}

int searchStars(const gems::GemsSession& session, const Referee::Cancelled& cancelled) {
    return session.stars(
        PuzzleCoach::measure({session.rules(), session.design(), session.setup().seed}, cancelled));
}

} // namespace

Referee GemsPlugin::referee() {
    return {.badgeProgress = forOwnSession(gemsProgress),
            .moments = forOwnSession(gemsMoments),
            .par = forOwnSession(GemsReport::parOf),
            .stars = forOwnSession(quickStars),
            .searchStars = forOwnSession(searchStars),
            .review = forOwnSession(review)};
}

QList<Badge> GemsPlugin::badges() {
    return {
        {"gems-modes", tr("All-Rounder"), tr("Finish a game in nine modes of Gems"),
         piecesPicture({"r b", "y p"})},
        {"gems-journey", tr("Explorer"), tr("Win 18 boards of the Journey"), piecesPicture({"c3"})},
        {"gems-journey-end", tr("Journey's End"), tr("Win every board of the Journey"),
         piecesPicture({"u"})},
        {"gems-cascade", tr("Avalanche"), tr("Get seven matches in a row with one move"),
         piecesPicture({"w="})},
        {"gems-sweep", tr("Clean Sweep"), tr("Remove 50 pieces with one move"),
         piecesPicture({"b+"})},
        {"gems-prisms", tr("Rainbow Maker"), tr("Make three prisms in one game"),
         piecesPicture({"@"})},
        {"gems-combos", tr("Chemist"),
         tr("Swap two bombs, two cross gems, and a bomb with a cross gem"),
         piecesPicture({"r* b+"})},
        {"gems-timed", tr("Quick Fingers"), tr("Score 10,000 in Timed with seven colours"),
         paintMinute},
        {"gems-classic", tr("Mountaineer"), tr("Reach level 10 in Classic"), piecesPicture({"p"})},
        {"gems-rush", tr("Extra Time"), tr("Reach the fourth round of Rush"),
         piecesPicture({"bt"})},
        {"gems-quarry", tr("Deep Down"), tr("Dig ten rows deep in Quarry"), piecesPicture({"$"})},
        {"gems-puzzles", tr("Puzzler"), tr("Solve 20 puzzles without a hint"),
         piecesPicture({"x"})},
        {"gems-foresight", tr("Mind Reader"),
         tr("Solve a puzzle of six moves with no hint and no undo"), paintRipples},
        {"gems-challenges", tr("Superstar"), tr("Win three stars in five Challenges"),
         piecesPicture({"o*"})},
        {ladderBadge, tr("Dragon Tamer"), tr("Beat all eight bots in a Duel"), rivalFace(7)},
        {"gems-design", tr("Jeweller"), tr("Design a board with a goal, and win it from My Boards"),
         piecesPicture({"y&"})},
        {"gems-puzzle-design", tr("Riddler"),
         tr("Design a puzzle, and solve it in four moves or more"), piecesPicture({"g 3", "x r"})}};
}

} // namespace serpentine
