#include "app/data/players/player_data.h"

#include "app/data/players/player_key.h"
#include "resources/files/name_order.h"

#include <algorithm>

namespace serpentine {
namespace {

template <typename Test>
const Player* firstOf(const QList<Player>& players, const Test& test) {
    const auto found = std::ranges::find_if(players, test);
    return found == players.end() ? nullptr : &*found;
}

} // namespace

Changes& Changes::operator+=(const Changes& later) {
    newPlayers << later.newPlayers;
    if (!later.turn.isEmpty())
        turn = later.turn;
    for (const auto& [name, marks] : later.won.asKeyValueRange())
        raise(won[name], marks);
    for (const auto& [name, choices] : later.chosen.asKeyValueRange())
        chosen[name].insert(choices);
    seenDeals << later.seenDeals;
    games << later.games;
    unrated += later.unrated;
    for (const QUuid& id : later.saved.keys())
        dropped.remove(id);
    saved.insert(later.saved);
    dropped += later.dropped;
    for (const QUuid& id : later.dropped)
        saved.remove(id);
    for (const GameRecord& game : later.games)
        saved.remove(game.id);
    return *this;
}

const Player* PlayerData::find(const QString& name) const {
    return firstOf(players, [key = playerKey(name)](const Player& player) {
        return playerKey(player.name) == key;
    });
}

const Player* PlayerData::withId(const QString& id) const {
    return firstOf(players, [&id](const Player& player) { return player.id == id; });
}

const Player* PlayerData::findByAnyName(const QString& name) const {
    if (const Player* bearer = find(name))
        return bearer;
    return firstOf(players, [&name](const Player& player) { return player.wasCalled(name); });
}

const Player* PlayerData::remembered(const QString& handle) const {
    const Player* found = firstOf(players, [&handle](const Player& player) {
        return player.origins.contains(handle) || player.id == handle;
    });
    return found ? found : findByAnyName(handle);
}

const Player* PlayerData::match(const Player& other) const {
    const Player* namesake = find(other.name);
    if (namesake && namesake->sharesOriginWith(other))
        return namesake;
    const Player* kin =
        firstOf(players, [&other](const Player& player) { return player.sharesOriginWith(other); });
    return kin ? kin : namesake;
}

const Player* PlayerData::current() const {
    const Player* chosen = withId(currentId);
    return chosen || players.isEmpty() ? chosen : &players.first();
}

Player& PlayerData::add(Player newcomer) {
    newcomer.name = storedName(newcomer.name);
    while (newcomer.id.isEmpty() || withId(newcomer.id))
        newcomer.id = Player::newcomer({}).id;
    if (newcomer.origins.isEmpty())
        newcomer.origins = Player::newcomer({}).origins;
    if (players.isEmpty())
        currentId = newcomer.id;
    const auto place = std::ranges::upper_bound(players, newcomer.name, namedBefore, &Player::name);
    return *players.insert(place, std::move(newcomer));
}

Player& PlayerData::playerFor(const QString& name) {
    const Player* heir = findByAnyName(name);
    return heir ? edit(*heir) : add({.name = name});
}

Player& PlayerData::edit(const Player& known) {
    return players[&known - players.constData()];
}

void PlayerData::apply(const Changes& changes) {
    for (const Player& newcomer : changes.newPlayers)
        if (!find(newcomer.name))
            add(newcomer);
    if (!changes.turn.isEmpty())
        currentId = playerFor(changes.turn).id;
    for (const auto& [name, marks] : changes.won.asKeyValueRange())
        if (!playerKey(name).isEmpty())
            playerFor(name).win(marks);
    for (const auto& [name, choices] : changes.chosen.asKeyValueRange()) {
        Choices& own = playerFor(name).choices;
        own.insert(choices);
        own.removeIf([](Choices::iterator choice) { return choice->isEmpty(); });
    }
    for (const SeenDeal& seen : changes.seenDeals)
        playerFor(seen.player);

    QSet<QUuid> gone = changes.dropped;
    for (const GameRecord& game : changes.games) {
        QStringList names{game.player};
        for (qsizetype place = 0; place < game.opponents.size(); ++place)
            if (!game.visitors.contains(place))
                names << game.opponents[place];
        for (const QString& name : std::as_const(names))
            if (!playerKey(name).isEmpty())
                playerFor(name);
        gone << game.id;
    }
    unfinished.removeIf([&](const UnfinishedGame& game) {
        return gone.contains(game.id) || changes.saved.contains(game.id);
    });
    for (UnfinishedGame game : changes.saved) {
        game.player = playerFor(game.player).name;
        unfinished.prepend(game);
    }
    std::ranges::stable_sort(unfinished, std::greater{}, &UnfinishedGame::savedAt);
}

} // namespace serpentine
