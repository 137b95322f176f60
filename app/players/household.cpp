#include "app/players/household.h"

#include "app/scores/database.h"
#include "app/scores/player_key.h"

#include <QUuid>

namespace serpentine {
namespace {

using Series = ScoreStore::Series;

QList<Player> playersIn(const Parcels& parcels, QLatin1StringView kind) {
    QList<Player> players;
    for (const Parcel& parcel : parcels)
        if (const auto player = parcel.kind == kind ? Belongings::playerIn(parcel) : std::nullopt)
            players << *player;
    return players;
}

Player mergedInto(Player target, const Player& source) {
    for (const auto& [key, value] : source.marks.asKeyValueRange())
        if (value > target.marks.value(key))
            target.wonSinceMerge.insert(key, target.wonSinceMerge.value(key));
    target.absorb(source);
    return target;
}

/// Keeps what `merged` has won or chosen since.
Player withoutWhatWasMerged(Player merged, const Player& before, const Player& source) {
    const Player then = mergedInto(before, source);
    for (const QString& key : then.wonSinceMerge.keys()) {
        if (merged.marks.value(key) == then.marks.value(key))
            merged.marks.insert(key,
                                std::max(before.marks.value(key), merged.wonSinceMerge.value(key)));
        if (!before.wonSinceMerge.contains(key))
            merged.wonSinceMerge.remove(key);
    }
    merged.origins.removeIf([&](const QString& origin) {
        return source.origins.contains(origin) && !before.origins.contains(origin);
    });
    for (const auto& [key, value] : then.choices.asKeyValueRange())
        if (!before.choices.contains(key) && merged.choices.value(key) == value)
            merged.choices.remove(key);
    merged.formerNames.removeIf(
        [&](const QString& name) { return then.wasCalled(name) && !before.wasCalled(name); });
    return merged;
}

bool isGame(const Parcel& unfinished) {
    return unfinished.name.endsWith(u".replay");
}

} // namespace

StoreResult<> Household::rename(const QString& from, const QString& to) {
    return attempt([&] {
        const Player old = require(from);
        if (playerKey(to).isEmpty() || (!old.isCalled(to) && roster_.find(to)))
            throw StoreError{.message = tr("The name “%1” is taken.").arg(to)};
        Player renamed{.id = old.id, .name = to.simplified(), .wonSinceMerge = old.wonSinceMerge};
        renamed.absorb(old);
        orThrow(store_.rename(from, renamed.name));
        save({renamed});
    });
}

StoreResult<> Household::merge(const QString& from, const QString& into) {
    return attempt([&] {
        const Player source = require(from);
        const Player target = require(into);
        if (source.id == target.id)
            return;
        const Parcels games = belongings_.packUnfinished(source);
        orThrow(store_.rename(from, target.name,
                              Parcels{Belongings::pack(source),
                                      Belongings::pack(target, Belongings::mergeTargetKind)} +
                                  games));
        belongings_.moveUnfinished(source, target, games);
        save({mergedInto(target, source)}, source.id);
    });
}

StoreResult<> Household::remove(const QString& name) {
    return attempt([&] {
        const Player player = require(name);
        const Parcels games = belongings_.packUnfinished(player);
        orThrow(store_.reset({.player = name}, Parcels{Belongings::pack(player)} + games,
                             Series::Players));
        save({}, player.id);
        belongings_.dropUnfinished(player, games);
    });
}

StoreResult<qint64> Household::reset(const GameFilter& filter, bool withProgress) {
    return attempt([&] {
        Parcels parcels;
        QList<Player> cleared;
        for (Player player : roster_.players()) {
            if (!withProgress || player.marks.isEmpty() ||
                !player.isCalled(filter.player.value_or(player.name)))
                continue;
            parcels << Belongings::pack(player);
            player.marks.clear();
            player.wonSinceMerge.clear();
            cleared << player;
        }
        const qint64 games = orThrow(store_.reset(filter, parcels));
        if (!cleared.isEmpty())
            save(cleared);
        return games;
    });
}

StoreResult<Restored> Household::undo(Series series) {
    return store_.undo(
        [&](const Parcels& parcels, Restored& restored) {
            split(parcels);
            // Deleted games carry names alone, and are known to be this home's.
            Renamings renamings;
            for (const Player& player : roster_.players())
                for (const QString& name : player.formerNames)
                    if (series == Series::Deletions && !roster_.find(name))
                        renamings.insert(playerKey(name), player.name);
            unpack(parcels, restored, renamings);
        },
        series);
}

StoreResult<BackedUp> Household::backUp(const QString& path) {
    return attempt([&] {
        // This gives everyone an origin. Failing to save that must not prevent a backup.
        roster_.welcome(orThrow(store_.players()));
        if (!roster_.isBlank())
            roster_.update({});
        BackedUp done;
        Parcels parcels;
        QList<Player> players = roster_.isBlank() ? QList<Player>() : roster_.players();
        // On a new computer, the first to arrive is the one whose turn it is.
        std::ranges::stable_partition(
            players, [this](const Player& player) { return player.id == roster_.current().id; });
        for (const Player& player : std::as_const(players)) {
            const Parcels games = belongings_.packUnfinished(player);
            parcels << Belongings::pack(player) << games;
            ++done.players;
            done.unfinished += static_cast<int>(std::ranges::count_if(games, isGame));
        }
        const Parcels boards = belongings_.packBoards();
        done.boards = static_cast<int>(boards.size());
        done.leftOut = belongings_.leftOut();
        done.games = orThrow(store_.backup(path, parcels + boards));
        return done;
    });
}

StoreResult<Restored> Household::restore(const QString& path) {
    return store_.restore(path, [this](const Parcels& parcels, Restored& restored) {
        unpack(parcels, restored, {});
    });
}

Player Household::require(const QString& name) {
    roster_.welcome(orThrow(store_.players()));
    save({});
    if (const Player* player = roster_.find(name))
        return *player;
    throw StoreError{.message = tr("There is no player named “%1”.").arg(name)};
}

void Household::save(const QList<Player>& changed, const QString& removedId) {
    roster_.update(changed, removedId);
    throwIfFailed(roster_.folders().progressFile(), roster_.storage().trouble());
}

void Household::unpack(const Parcels& parcels, Restored& restored, Renamings renamings) {
    QHash<QString, Player> owners;
    for (const Player& arrived : playersIn(parcels, Belongings::playerKind)) {
        const Player& owner = *owners.insert(playerKey(arrived.name), receive(arrived, restored));
        if (!owner.isCalled(arrived.name))
            renamings.insert(playerKey(arrived.name), owner.name);
    }
    orThrow(store_.renameArrivals(restored, renamings));

    for (const Parcel& parcel : parcels) {
        if (parcel.kind == Belongings::boardKind)
            restored.boards += belongings_.unpackBoard(parcel) ? 1 : 0;
        const auto game = Belongings::gameIn(parcel);
        if (!game || orThrow(store_.has(*game)) ||
            std::ranges::any_of(roster_.players(), [&](const Player& player) {
                return belongings_.hasUnfinished(player, parcel);
            }))
            continue;
        belongings_.unpackUnfinished(owners.value(playerKey(parcel.owner), roster_.current()),
                                     parcel);
        restored.unfinished += isGame(parcel) ? 1 : 0;
    }
}

const Player* Household::match(const Player& arrived) const {
    const Player* namesake = roster_.find(arrived.name);
    if (namesake && namesake->sharesOriginWith(arrived))
        return namesake;
    const auto kin = std::ranges::find_if(roster_.players(), [&arrived](const Player& player) {
        return player.sharesOriginWith(arrived);
    });
    return kin == roster_.players().end() ? namesake : &*kin;
}

Player Household::receive(const Player& arrived, Restored& restored) {
    const Player* known = match(arrived);
    Player player = known ? *known : roster_.newcomer(arrived.name, true);
    player.absorb(arrived);
    if (!known || player != *known || roster_.isBlank()) {
        save({player});
        ++restored.players;
    }
    return player;
}

void Household::split(const Parcels& parcels) {
    const QList<Player> targets = playersIn(parcels, Belongings::mergeTargetKind);
    const QList<Player> sources = playersIn(parcels, Belongings::playerKind);
    const Player* heir = targets.isEmpty() ? nullptr : match(targets.first());
    if (!heir || sources.isEmpty())
        return;
    if (heir->isCalled(sources.first().name))
        throw StoreError{.message = tr("The name “%1” is taken.").arg(heir->name)};
    const Player target = withoutWhatWasMerged(*heir, targets.first(), sources.first());
    const Player* namesake = roster_.find(sources.first().name);
    Player source = namesake ? *namesake : roster_.newcomer(sources.first().name);
    source.absorb(sources.first());
    save({target, source});
    belongings_.moveUnfinished(target, source, parcels);
}

} // namespace serpentine
