#include "app/data/files/belongings.h"

#include "app/data/players/badge_goals.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

/// More players than this are counted.
constexpr qsizetype mostNamed = 4;

/// Leaves out whatever there is none of.
QStringList countsOf(const Belongings& owned) {
    QStringList parts;
    if (owned.games > 0)
        parts << Belongings::tr("%Ln game(s)", nullptr, static_cast<int>(owned.games));
    if (owned.stars > 0)
        parts << Belongings::tr("%Ln star(s)", nullptr, owned.stars);
    if (owned.badges > 0)
        parts << Belongings::tr("%Ln badge(s)", nullptr, owned.badges);
    if (owned.unfinished > 0)
        parts << Belongings::tr("%Ln unfinished game(s)", nullptr, owned.unfinished);
    return parts;
}

Belongings totalOf(const QList<Belongings>& all) {
    Belongings total;
    for (const Belongings& owned : all) {
        total.games += owned.games;
        total.stars += owned.stars;
        total.badges += owned.badges;
        total.unfinished += owned.unfinished;
    }
    return total;
}

QString returnOf(const Belongings& gain) {
    const QString things = Prose::listWithAnd(countsOf(gain));
    const QString& name = gain.player.name;
    //: %1 is a player who had been removed.
    if (gain.isNewcomer)
        return things.isEmpty() ? Belongings::tr("%1 is back.").arg(name)
                                //: %1 is a player, and %2 a list such as "3 games and 5 stars".
                                : Belongings::tr("%1 is back, with %2.").arg(name, things);
    return things.isEmpty() ? Belongings::tr("%1 got back some progress.").arg(name)
                            //: %1 is a player, and %2 a list such as "3 games and 5 stars".
                            : Belongings::tr("%1 got back %2.").arg(name, things);
}

} // namespace

QList<Belongings> Belongings::in(Database& database) {
    const PlayerData data = queries::playerData(database);
    QList<Belongings> all;
    for (const Player& player : data.players)
        all.append({.player = player,
                    .games = queries::count(database, {.player = player.name}),
                    .stars = player.totalStars(),
                    .badges = badges::countWonBy(player),
                    .unfinished = static_cast<int>(std::ranges::count(data.unfinished, player.name,
                                                                      &UnfinishedGame::player))});
    return all;
}

QList<Belongings> Belongings::gainedIn(Database& database, const QList<Belongings>& before) {
    QList<Belongings> gains;
    for (Belongings gain : in(database)) {
        const auto found = std::ranges::find(
            before, gain.player.id, [](const Belongings& owned) { return owned.player.id; });
        gain.isNewcomer = found == before.end();
        const Belongings had = gain.isNewcomer ? Belongings() : *found;
        gain.games = std::max<qint64>(gain.games - had.games, 0);
        for (const auto count : {&Belongings::stars, &Belongings::badges, &Belongings::unfinished})
            gain.*count = std::max(gain.*count - had.*count, 0);
        Marks highest = had.player.marks;
        raise(highest, gain.player.marks);
        if (gain.isNewcomer || !countsOf(gain).isEmpty() || highest != had.player.marks)
            gains << gain;
    }
    return gains;
}

QStringList Belongings::tellReturn(const QList<Belongings>& gains, qint64 games) {
    const Belongings total = totalOf(gains);
    QStringList sentences;
    if (gains.size() <= mostNamed) {
        std::ranges::transform(gains, std::back_inserter(sentences), returnOf);
    } else {
        const auto players = static_cast<int>(gains.size());
        const QString things = Prose::listWithAnd(countsOf(total));
        sentences << (things.isEmpty()
                          ? tr("%Ln player(s) came back.", nullptr, players)
                          //: %1 is a list such as "3 games and 5 stars".
                          : tr("%Ln player(s) got back %1.", nullptr, players).arg(things));
    }
    if (games > total.games)
        sentences << tr("%Ln game(s) without a name came back.", nullptr,
                        static_cast<int>(games - total.games));
    return sentences;
}

QString Belongings::tellBackup(const QList<Belongings>& all, qint64 games, int boards) {
    Belongings total = totalOf(all);
    total.games = games;
    QStringList things = countsOf(total);
    if (boards > 0)
        things << tr("%Ln file(s) from My Boards", nullptr, boards);
    //: The last item in the list of what a backup holds.
    things << tr("the settings");
    //: %1 is a list such as "3 games and the settings".
    if (all.isEmpty())
        return tr("The backup holds %1.").arg(Prose::listWithAnd(things));
    QStringList names;
    for (const Belongings& owned : all)
        names << owned.player.name;
    const QString owners = names.size() > mostNamed
                               ? tr("%Ln player(s)", nullptr, static_cast<int>(names.size()))
                               : Prose::listWithAnd(names);
    //: %1 is names or "5 players", and %2 a list such as "3 games and the settings".
    return tr("The backup for %1 holds %2.").arg(owners, Prose::listWithAnd(things));
}

} // namespace serpentine
