#include "app/shell/fair_play.h"

#include "app/shell/game_results.h"
#include "core/session/games.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

std::optional<Sighting> sightingOf(const Profile& profile, const Conduct& conduct, QUuid game) {
    if (!conduct.deal)
        return std::nullopt;
    return Sighting{*conduct.deal, profile.roster.current().name, game, profile.seeds.now()};
}

} // namespace

FairPlay::FairPlay(Profile& profile, const Session& session, const Ticket& ticket)
    : profile_(profile), session_(session), ticket_(ticket) {
    judge();
}

bool FairPlay::wouldSpoil(Profile& profile, const Recording& recording) {
    const auto sighting = sightingOf(profile, conductOf(recording), QUuid::createUuid());
    return sighting && !profile.saves.isKnown(*sighting);
}

void FairPlay::noteWatched(Profile& profile, const Recording& recording) {
    if (const auto sighting = sightingOf(profile, conductOf(recording), {}))
        profile.roster.save({.sightings = {*sighting}});
}

void FairPlay::follow() {
    if (!session_.inputs().empty() && !std::exchange(begun_, true) && sighting_)
        profile_.roster.save({.sightings = {*sighting_}});
    if (assistance_)
        return;
    Figures figures = session_.figures();
    if (const auto helps = figures["hints"] + figures["undos"];
        std::exchange(helps_, helps) != helps)
        judge();
}

void FairPlay::judge() {
    const Conduct conduct = conductOf(session_.recording());
    sighting_ = sightingOf(profile_, conduct, ticket_.id);
    const QDateTime when = ticket_.endedAt.value_or(profile_.seeds.now());
    if (sighting_)
        sighting_->at = when;
    assistance_ = assistanceIn({.table = GameResults::tableOf(session_).value_or(ScoreTable()),
                                .playedAt = when,
                                .startedAt = ticket_.startedAt},
                               conduct);
    if (!assistance_ && sighting_ && profile_.saves.isKnown(*sighting_))
        assistance_ = Assistance::KnownDeal;
}

} // namespace serpentine
