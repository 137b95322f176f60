#include "app/screens/share/played_game.h"

#include "app/data/players/player.h"
#include "core/session/games.h"
#include "core/session/playback.h"

namespace serpentine {
namespace {

PlayedGame playedAgain(const Recording& recording, const Referee& referee,
                       const BackgroundJob::Cancelled& cancelled) {
    auto playback = Playback::start(recording);
    if (!playback || !playback->seekUnless(playback->length(), cancelled) ||
        !verdictOf(*playback).valid())
        return {recording};
    const Session& session = playback->session();
    const std::optional<int> known = referee.stars(session);
    const int stars = known ? *known : referee.searchStars(session, cancelled);
    const AssistInfo help = assistInfoOf(recording);
    const bool hadHelp = help.askedForHint || help.undid || help.boosted;
    return {recording, session.clone(), std::min(stars, Player::mostStars - (hadHelp ? 1 : 0)),
            hadHelp};
}

} // namespace

std::function<PlayedGames(const BackgroundJob::Cancelled&)> verifierOf(Recordings games,
                                                                       const Catalogue& catalogue) {
    std::map<std::string, Referee> referees;
    for (const GameInfo* game : catalogue.games())
        referees[game->id.toStdString()] = game->referee;
    return [games = std::move(games), referees](const BackgroundJob::Cancelled& cancelled) {
        PlayedGames played;
        for (const Recording& game : games)
            played.push_back(playedAgain(game, referees.at(game.setup.game), cancelled));
        return played;
    };
}

} // namespace serpentine
