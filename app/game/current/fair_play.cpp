#include "app/game/current/fair_play.h"

#include "app/game/current/game_results.h"
#include "core/session/games.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

std::optional<SeenDeal> seenDealOf(const Roster& roster, const AssistInfo& assistInfo, QUuid game,
                                   const QDateTime& when) {
    if (!assistInfo.deal)
        return std::nullopt;
    return SeenDeal{*assistInfo.deal, roster.current().name, game, when};
}

} // namespace

FairPlay::FairPlay(Roster& roster, const SeedSource& calendar, const Session& session,
                   const GameMeta& meta)
    : roster_(roster), calendar_(calendar), session_(session), meta_(meta) {
    judge();
}

bool FairPlay::wouldSpoil(Roster& roster, const Recording& recording, const QDateTime& now) {
    const auto seen = seenDealOf(roster, assistInfoOf(recording), QUuid::createUuid(), now);
    return seen && !roster.saves().isKnown(*seen);
}

void FairPlay::noteWatched(Roster& roster, const Recording& recording, const QDateTime& now) {
    if (const auto seen = seenDealOf(roster, assistInfoOf(recording), {}, now))
        roster.save({.seenDeals = {*seen}});
}

void FairPlay::follow() {
    if (!session_.inputs().empty() && !std::exchange(begun_, true) && seenDeal_)
        roster_.save({.seenDeals = {*seenDeal_}});
    if (assistance_)
        return;
    Figures figures = session_.figures();
    if (const auto helps = figures["hints"] + figures["undos"] + figures["boosters"];
        std::exchange(helps_, helps) != helps)
        judge();
}

void FairPlay::judge() {
    const AssistInfo assistInfo = assistInfoOf(session_.recording());

    const QDateTime when = meta_.endedAt.value_or(calendar_.now());
    seenDeal_ = seenDealOf(roster_, assistInfo, meta_.id, when);
    assistance_ = assistanceIn({.table = GameResults::tableOf(session_).value_or(ScoreTable()),
                                .playedAt = when,
                                .startedAt = meta_.startedAt},
                               assistInfo);
    if (!assistance_ && seenDeal_ && roster_.saves().isKnown(*seenDeal_))
        assistance_ = Assistance::KnownDeal;
}

} // namespace serpentine
