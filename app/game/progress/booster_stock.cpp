#include "app/game/progress/booster_stock.h"

#include "app/game/progress/tally.h"

#include <algorithm>

namespace serpentine {

namespace {

struct BoosterSupply {
    gems::Booster booster = gems::Booster::Hammer;
    int firstAt = 0; ///< The stars that earn the first one.
    int perChapter = 0;
};

/// The stars from one booster to the next of its kind. The kinds take turns within that.
constexpr int starsPerBooster = 24;

constexpr auto boosterSupplies = std::to_array<BoosterSupply>({
    {.booster = gems::Booster::Hammer, .firstAt = 1, .perChapter = 1},
    {.booster = gems::Booster::Mix, .firstAt = 10},
    {.booster = gems::Booster::Swap, .firstAt = 17},
    {.booster = gems::Booster::MoreMoves, .firstAt = 4, .perChapter = 1},
});
static_assert(std::ranges::equal(boosterSupplies, gems::journeyBoosters, {},
                                 &BoosterSupply::booster));

const BoosterSupply* supplyOf(gems::Booster booster) {
    const auto found = std::ranges::find(boosterSupplies, booster, &BoosterSupply::booster);
    return found == boosterSupplies.end() ? nullptr : &*found;
}

QString usesKey(gems::Booster booster) {
    return "boosters/" + QString::fromUtf8(traitsOf(booster).name);
}

int usesOf(const Player& player, gems::Booster booster) {
    constexpr qint64 mostUses = 1'000'000; // A file may hold any number.
    return static_cast<int>(std::clamp<qint64>(player.marks.value(usesKey(booster)), 0, mostUses));
}

int earnedByStars(const BoosterSupply& supply, int stars) {
    return (stars + starsPerBooster - supply.firstAt) / starsPerBooster;
}

/// Negative if more were used than earned, as can be after a merge has been undone.
int balanceOf(const Player& player, const Tally& tally, const BoosterSupply& supply) {
    return earnedByStars(supply, tally.stars) + supply.perChapter * tally.chapters -
           usesOf(player, supply.booster);
}

} // namespace

int boostersLeft(const Player& player, gems::Booster booster) {
    const BoosterSupply* supply = supplyOf(booster);
    return supply ? std::max(balanceOf(player, Tally::of(player), *supply), 0) : 0;
}

Marks spendingOf(const Player& player, gems::Booster booster) {
    return {{usesKey(booster), usesOf(player, booster) + 1}};
}

int starsToNext(const Player& player, gems::Booster booster) {
    const BoosterSupply& supply = *supplyOf(booster);
    const Tally tally = Tally::of(player);
    const int owed = std::max(-balanceOf(player, tally, supply), 0);
    return supply.firstAt + starsPerBooster * (earnedByStars(supply, tally.stars) + owed) -
           tally.stars;
}

} // namespace serpentine
