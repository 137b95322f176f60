#include "app/game/replay/played_game.h"

#include "app/data/history/endings.h"
#include "app/data/players/player.h"
#include "app/data/players/present_names.h"
#include "app/game/current/game_results.h"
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
    const bool hadHelp = showsHelp(recording);
    return {recording, session.clone(), std::min(stars, Player::mostStars - (hadHelp ? 1 : 0)),
            hadHelp};
}

} // namespace

bool showsHelp(const Recording& recording) {
    const AssistInfo help = assistInfoOf(recording);
    return help.askedForHint || help.undid || help.boosted;
}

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

GameRecord summaryOf(const PlayedGame& game, int seat) {
    const Session& session = *game.session;
    const QStringList names = namesIn(game.recording);
    const std::vector<SeatResult> seats = session.seatResults();
    GameRecord record{.table = GameResults::tableOf(session).value_or(ScoreTable()),
                      .player = names.value(seat),
                      .score = seats.empty() ? session.score() : seats.at(seat).score,
                      .figures = {{"stars", game.stars}}};
    if (session.isOver())
        Ending::of(session, seat, names).enterIn(record);
    return record;
}

QStringList looksIn(const Recording& recording) {
    QStringList looks;
    for (const std::string& look : recording.looks)
        looks << QString::fromStdString(look);
    return looks;
}

StageContext contextForWatching(const Recording& recording, Settings& settings,
                                SoundPlayer& sound) {
    return {.settings = settings,
            .sound = sound,
            .names = namesIn(recording),
            .looks = looksIn(recording)};
}

} // namespace serpentine
