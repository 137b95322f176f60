#include "app/games/snake/snake_moments.h"
#include "app/games/snake/snake_plugin.h"
#include "core/base/hash.h"
#include "core/session/playback.h"
#include "core/session/snake/daily_targets.h"
#include "core/session/snake/snake_session.h"
#include "resources/art/snake/snake_pictures.h"

namespace serpentine {
namespace {

using snake::SnakeSession;

/// The fruit that must be eaten for a variant to count as played rather than merely started.
constexpr int fruitForATaste = 5;

void noteOpenGame(const SnakeSession& session, const Claim& claim, BadgeProgress& badgeProgress) {
    const snake::Arena& arena = session.arena();
    const SnakeSession::Player& player = session.players().front();
    const auto variants = arena.variants.list();
    if (player.fruit >= fruitForATaste)
        for (const snake::Variant variant : variants)
            badgeProgress.collect("snake-variants", table::rowOf(snake::variantNames, variant));
    if (!claim.fair || arena.variants.has(snake::Variant::Peaceful))
        return;
    badgeProgress.reach("snake-long", player.longest);
    badgeProgress.reach("snake-longer", player.longest);
    if (session.mode() == snake::Mode::Walled && arena.speed == snake::Speed::Fast)
        badgeProgress.reach("snake-fast", player.fruit);
    if (variants.size() >= 3)
        badgeProgress.reach("snake-mix", player.fruit);
}

void noteMatch(const SnakeSession& session, const Claim& claim, BadgeProgress& badgeProgress) {
    const snake::Lineup& lineup = session.lineup();
    if (lineup.people > 1)
        badgeProgress.reach("snake-friends", 1);
    if (session.matchLeader() != claim.seat || lineup.bots == 0)
        return;
    if (lineup.strength >= snake::Strength::Hard)
        badgeProgress.reach("snake-cunning", 1);
    if (lineup.strength == snake::Strength::Expert)
        badgeProgress.reach("snake-expert", 1);
}

void noteCampaignWin(const SnakeSession& session, BadgeProgress& badgeProgress) {
    // The arena is identified by title, because its fingerprint changes with the chosen speed.
    const std::string arena = std::to_string(stableHash(session.boardTitle()));
    badgeProgress.collect("snake-campaign", arena);
    badgeProgress.collect("snake-campaign-end", arena);
    if (session.players().front().crashes == 0)
        badgeProgress.collect("snake-flawless", arena);
}

BadgeProgress snakeProgress(SnakeSession& session, Playback& playback, const Claim& claim) {
    playback.seek(playback.length());

    const snake::ModeTraits& mode = traitsOf(session.mode());
    const bool won = session.outcome() == Outcome::Won;
    BadgeProgress badgeProgress;
    if (session.playsItself())
        return badgeProgress;
    if (session.mode() != snake::Mode::Board)
        badgeProgress.collect("snake-modes", mode.name);
    else if (won)
        badgeProgress.reach(
            claim.isAuthor(session.arena().author) ? "snake-design" : QString(guestBadge), 1);
    if (mode.arena)
        noteOpenGame(session, claim, badgeProgress);
    else if (session.isMatch())
        noteMatch(session, claim, badgeProgress);
    else if (mode.hasLives && won)
        noteCampaignWin(session, badgeProgress);
    return badgeProgress;
}

std::optional<int> snakeStars(const SnakeSession& session) {
    return session.starsWon();
}

qint64 snakePar(const SnakeSession& session) {
    return dailyPar(session.rules(), session.setup().seed);
}

} // namespace

Referee SnakePlugin::referee() {
    return {.badgeProgress = forOwnSession(snakeProgress),
            .moments = forOwnSession(snakeMoments),
            .par = forOwnSession(snakePar),
            .stars = forOwnSession(snakeStars)};
}

QList<Badge> SnakePlugin::badges() {
    using enum snake::Item;
    const auto item = [](snake::Item kind) { return snakesPicture({1, 1}, {}, {{{0, 0}, kind}}); };
    const auto head = [](int player) { return snakesPicture({2, 2}, {{{1, 1}, "LUR", player}}); };
    return {
        {"snake-modes", tr("Well Travelled"),
         tr("Finish Classic, Walled, Versus, a Daily and an arena"), item(Fruit)},
        {"snake-long", tr("Growing Up"), tr("Grow 40 squares long in Classic, Walled or a Daily"),
         snakesPicture({3, 3}, {{{2, 2}, "LLUURR"}})},
        {"snake-longer", tr("Sea Monster"),
         tr("Grow 120 squares long in Classic, Walled or a Daily"),
         snakesPicture({4, 4}, {{{0, 0}, "RRRDDDLLLUURRDL", 9}})},
        {"snake-fast", tr("Speedy Snake"), tr("Eat 30 fruit in Walled at the fast speed"),
         item(Golden)},
        {"snake-variants", tr("Taster"), tr("Eat five fruit with each twist"), item(Toadstool)},
        {"snake-mix", tr("Fruit Salad"), tr("Eat 15 fruit with three twists at once"),
         variantPicture(snake::Variant::Winged)},
        {"snake-campaign", tr("Pathfinder"), tr("Win 12 arenas of the Campaign"), doorsPicture()},
        {"snake-campaign-end", tr("Homecoming"), tr("Win 48 arenas of the Campaign"),
         exitPicture()},
        {"snake-flawless", tr("Not a Scratch"), tr("Win ten Campaign arenas without a crash"),
         patrolPicture()},
        {"snake-cunning", tr("Sly as a Fox"), tr("Beat cunning bots in Versus"), head(5)},
        {"snake-expert", tr("Giant Killer"), tr("Beat expert bots in Versus"), head(2)},
        {"snake-friends", tr("Good Company"), tr("Play Versus with a friend"),
         snakesPicture({3, 3}, {{{0, 2}, "UUR", 1}, {{2, 0}, "DDL", 3}})},
        {"snake-design", tr("Builder"),
         tr("Design an arena with a goal, and win it from My Boards"), item(Key)}};
}

} // namespace serpentine
