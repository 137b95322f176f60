#include "app/game/progress/gains.h"

#include "app/game/progress/booster_stock.h"
#include "app/game/progress/look_picture.h"
#include "app/game/progress/looks.h"
#include "resources/art/baked_picture.h"
#include "resources/art/emblems.h"
#include "resources/art/gems/booster_art.h"
#include "resources/files/words/gems_words.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

/// Above this many, new badges are only counted, so that they do not fill the result card.
constexpr qsizetype mostBadgesNamed = 2;
constexpr qsizetype mostRewardsNamed = 3;

} // namespace

QString Gains::reasonFor(Assistance assistance) {
    switch (assistance) {
    case Assistance::Hint: return tr("You used a hint.");
    case Assistance::Undo: return tr("You undid a move.");
    case Assistance::Booster: return tr("You used a booster.");
    case Assistance::OtherDay: return tr("This was another day's Daily.");
    case Assistance::KnownDeal: break;
    }
    return tr("You had seen this game before.");
}

QList<News> Gains::news(const QList<Badge>& badges, bool isLost) const {
    QList<News> news;
    if (assistance && hasRecords && !isLost)
        news.append(
            {Prose::paragraph({reasonFor(*assistance),
                               missedThirdStar ? tr("That costs the third star.")
                                               //: It follows a sentence such as "You used a hint."
                                               : tr("So it sets no record.")}),
             paintLamp, false});
    if (const auto line = onScore())
        news << *line;

    if (streak > 0)
        news.append({tr("Your streak is now %n day(s)", nullptr, streak), paintFlame});

    const std::optional<News> rewards = onRewards();
    QList<Badge> won = badges;
    won.removeIf(
        [this](const Badge& badge) { return badge.isWonBy(before) || !badge.isWonBy(after); });
    if (won.size() > mostBadgesNamed - (rewards ? 1 : 0))
        news.append({tr("%n new badge(s)", nullptr, static_cast<int>(won.size())), paintMedal});
    else
        for (const Badge& badge : std::as_const(won))
            news.append({tr("New badge: %1").arg(badge.title), badge.picture});
    if (rewards)
        news << *rewards;
    // A card that has stars or other news to show says enough.
    if (const auto goal =
            stars == 0 && news.size() < 2 && competes ? nextGoal(badges) : std::nullopt)
        news << *goal;
    return news;
}

std::optional<News> Gains::onScore() const {
    //: %1 is how many points better it is.
    if (isRecord())
        return News{tr("A new record, by %1!").arg(localNumber(score - *record)), paintTrophy};
    // A first win on a board shows its stars instead of a line about the score.
    if (!competes || stars > 0)
        return std::nullopt;
    //: %1 is how many points better it is.
    if (ownBest && score > *ownBest)
        return News{tr("Your best yet, by %1").arg(localNumber(score - *ownBest)), paintTrophy};
    //: %1 is a number of points.
    if (record && score < *record)
        return News{tr("%1 short of the record").arg(localNumber(*record - score)), paintPennant,
                    false};
    return std::nullopt;
}

/// One line for all that the game has earned, with the picture of a look if there is one.
std::optional<News> Gains::onRewards() const {
    QList<News> each;
    QStringList names;
    const auto add = [&](const QString& sentence, const QString& name, const Picture& picture) {
        each.append({sentence.arg(name), bakedPicture(picture)});
        names << name;
    };
    for (const Look* look : looksUnlockedBetween(before, after))
        add(Look::inWords(look->kind().news), look->name(), pictureOf(*look));
    for (const gems::Booster booster : gems::journeyBoosters)
        if (boostersLeft(after, booster) > boostersLeft(before, booster))
            add(tr("New booster: %1"), nameOf(booster), boosterPicture(booster));

    if (each.size() < 2)
        return each.isEmpty() ? std::nullopt : std::optional(each.first());
    return News{names.size() > mostRewardsNamed
                    ? tr("New rewards: %1 and %n more", nullptr, static_cast<int>(names.size() - 1))
                          .arg(names.first())
                    : tr("New rewards: %1").arg(Prose::list(names)),
                each.first().icon};
}

/// Picks the closest unearned badge that this game counted for, preferring one that it advanced.
std::optional<News> Gains::nextGoal(const QList<Badge>& badges) const {
    const auto nearness = [this, thisGame = Player{.marks = badgeProgress}](const Badge& badge) {
        const bool open = badge.progressOf(thisGame) > 0 && !badge.isWonBy(after);
        const double rose = badge.progressOf(after) > badge.progressOf(before) ? 1 : 0;
        return open ? rose + static_cast<double>(badge.progressOf(after)) / badge.goal() : 0;
    };
    const auto nearest = std::ranges::max_element(badges, {}, nearness);
    if (nearest == badges.end() || nearness(*nearest) == 0)
        return std::nullopt;
    //: %1 is the task, of which %2 of %3 are done.
    return News{tr("For a badge: %1 (%2 of %3)")
                    .arg(nearest->description, localNumber(nearest->progressOf(after)),
                         localNumber(nearest->goal())),
                nearest->picture, false};
}

} // namespace serpentine
