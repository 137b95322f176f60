#include "app/screens/scores/shelf/shelf.h"

#include "app/screens/scores/medal_art.h"
#include "app/screens/scores/shelf/improvement.h"

#include <algorithm>

namespace serpentine {
namespace {

QList<Honours::Trophy> trophiesOf(const QString& player, QList<Podium> podiums) {
    std::ranges::stable_sort(podiums, std::greater{},
                             [](const Podium& podium) { return podium.table.games; });
    QList<Honours::Trophy> medals;
    QList<Honours::Trophy> others;
    for (const Podium& podium : std::as_const(podiums)) {
        const auto own = std::ranges::find(podium.bests, player, &GameRecord::player);
        const auto place = static_cast<int>(own - podium.bests.begin()) + 1;
        if (own == podium.bests.end())
            continue;
        if (podium.hasRecord && place <= placesWithMedals)
            medals.append({*own, place});
        else
            others.append({*own});
    }
    std::ranges::stable_sort(medals, {}, &Honours::Trophy::place);
    return medals + others.mid(0, std::max<qsizetype>(Honours::fewestTrophies - medals.size(), 0));
}

} // namespace

Shelf Shelf::read(const Store& store, const QString& player) {
    const GameFilter own{.player = player};
    Shelf shelf;
    for (const ModeTotal& total : orThrow(store.statistics().modeTotals(own))) {
        shelf.games += total.games;
        shelf.durationMs += total.durationMs;
    }
    shelf.latest = orThrow(
        store.games().page({.filter = own, .count = shelf.games}, 0, Improvement::gamesRead));
    return shelf;
}

Honours Honours::read(const Store& store, const QString& player, QDate today) {
    const Statistics statistics = store.statistics();
    return {trophiesOf(player, orThrow(statistics.podiums({.fairOnly = true}))),
            Streak::of(orThrow(statistics.dailies({.player = player})), today)};
}

int Honours::records() const {
    return static_cast<int>(std::ranges::count(trophies, 1, &Trophy::place));
}

} // namespace serpentine
