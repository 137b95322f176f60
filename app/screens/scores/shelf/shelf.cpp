#include "app/screens/scores/shelf/shelf.h"

#include "app/screens/scores/medal_art.h"
#include "app/screens/scores/shelf/improvement.h"

#include <algorithm>

namespace serpentine {
namespace {

QList<Shelf::Trophy> trophiesOf(const QString& player, QList<Podium> podiums) {
    std::ranges::stable_sort(podiums, std::greater{},
                             [](const Podium& podium) { return podium.table.games; });
    QList<Shelf::Trophy> medals;
    QList<Shelf::Trophy> others;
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
    std::ranges::stable_sort(medals, {}, &Shelf::Trophy::place);
    return medals + others.mid(0, std::max<qsizetype>(Shelf::fewestTrophies - medals.size(), 0));
}

} // namespace

Shelf Shelf::read(const Store& store, const QString& player, QDate today) {
    const Statistics statistics = store.statistics();
    const GameFilter own{.player = player};
    Shelf shelf;
    for (const ModeTotal& total : orThrow(statistics.modeTotals(own))) {
        shelf.games += total.games;
        shelf.durationMs += total.durationMs;
    }
    shelf.trophies = trophiesOf(player, orThrow(statistics.podiums({.fairOnly = true})));
    shelf.latest = orThrow(
        store.games().page({.filter = own, .count = shelf.games}, 0, Improvement::gamesRead));
    shelf.streak = Streak::of(orThrow(statistics.dailies(own)), today);
    return shelf;
}

int Shelf::records() const {
    return static_cast<int>(std::ranges::count(trophies, 1, &Trophy::place));
}

} // namespace serpentine
