#include "app/players/roster.h"

#include "app/scores/player_key.h"
#include "core/base/hash.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace serpentine {
namespace {

constexpr int progressVersion = 3;

/// The boards of release 1 have ids that spell their titles of that time.
QString idFromTitle(const QString& folder, const QString& title) {
    return folder + '/' + title.toLower().remove(u'\'').replace(u' ', u'-');
}

void sortByName(QList<Player>& players) {
    std::ranges::sort(players, {}, [](const Player& player) { return playerKey(player.name); });
}

} // namespace

Roster::Roster(UserFolders folders)
    : folders_(std::move(folders)), storage_(folders_.progressFile()) {
    read();
}

const Player& Roster::current() const {
    const auto found = std::ranges::find(players_, currentId_, &Player::id);
    return found == players_.end() ? players_.first() : *found;
}

const Player* Roster::find(const QString& name) const {
    const auto found = std::ranges::find(
        players_, playerKey(name), [](const Player& player) { return playerKey(player.name); });
    return found == players_.end() ? nullptr : &*found;
}

const Player* Roster::heirOf(const QString& name) const {
    if (const Player* bearer = find(name))
        return bearer;
    const auto found = std::ranges::find_if(
        players_, [&](const Player& player) { return player.wasCalled(name); });
    return found == players_.end() ? nullptr : &*found;
}

bool Roster::isBlank() const {
    return !named_ && current().marks.isEmpty() &&
           folders_.unfinished(Player::firstId).isEmpty(QDir::Files);
}

// The id follows from the name, so that two programs that add the same person agree on it.
Player Roster::newcomer(const QString& name, bool replacesStandIn) const {
    if (replacesStandIn && isBlank())
        return {.id = Player::firstId, .name = name.simplified(), .choices = current().choices};
    for (std::uint64_t hash = stableHash(playerKey(name).toStdString());; ++hash)
        if (const QString id = QString::number(hash, 16);
            std::ranges::count(players_, id, &Player::id) == 0)
            return {.id = id, .name = name.simplified()};
}

Player Roster::add(const QString& name) {
    const Player* known = find(name);
    Player player = known ? *known : newcomer(name, true);
    update({player});
    return player;
}

void Roster::welcome(const QStringList& names) {
    const qsizetype before = players_.size();
    for (const QString& name : names)
        if (!playerKey(name).isEmpty() && !find(name))
            players_ << newcomer(name);
    if (players_.size() > before)
        save();
}

void Roster::choose(const QString& name) {
    if (const Player* player = find(name)) {
        currentId_ = player->id;
        save();
    }
}

void Roster::update(const QList<Player>& changed, const QString& removedId) {
    if (current().id == removedId && !changed.isEmpty())
        currentId_ = changed.first().id;
    players_.removeIf([&](const Player& player) {
        return player.id == removedId || std::ranges::count(changed, player.id, &Player::id) > 0;
    });
    players_ << changed;
    save();
}

void Roster::award(const QString& board, int stars) {
    award({{current().name, {{Player::starsKey(board), stars}}}});
}

void Roster::award(const QMap<QString, Marks>& marks) {
    welcome(marks.keys());
    const QList<Player> before = players_;
    for (const auto& [name, won] : marks.asKeyValueRange())
        for (Player& player : players_)
            if (player.isCalled(name))
                player.win(won);
    if (players_ != before)
        save();
}

void Roster::reload() {
    const auto before = std::pair(players_, current().id);
    storage_.reload();
    read();
    if (std::pair(players_, current().id) != before)
        Q_EMIT changed();
}

void Roster::read() {
    static const QRegularExpression entry(R"(\A([a-z0-9]{1,16})/(.+)\z)");
    QMap<QString, QVariantMap> groups;
    for (const QString& key : storage_.keysIn("players"))
        if (const auto match = entry.match(key); match.hasMatch())
            groups[match.captured(1)].insert(match.captured(2), storage_.value("players/" + key));

    players_.clear();
    for (const auto& [id, values] : groups.asKeyValueRange()) {
        Player player = Player::fromValues(values);
        player.id = id;
        // A file that was edited by hand may have lost a name, or have it twice.
        if (playerKey(player.name).isEmpty() || find(player.name))
            player.name = (player.name + u' ' + id).trimmed();
        players_ << player;
    }
    if (players_.isEmpty())
        players_ << (storage_.value("version").toInt() < progressVersion
                         ? playerOfEarlierVersion()
                         : Player{.id = Player::firstId});
    named_ = !players_.first().name.isEmpty();
    if (!named_)
        players_.first().name = tr("Player");
    sortByName(players_);
    currentId_ = storage_.value("current", players_.first().id).toString();
}

// Version 1 kept stars by mode and title, and version 2 by the board's id.
Player Roster::playerOfEarlierVersion() const {
    const IniFile settings(folders_.settingsFile);
    QVariantMap values{
        {"name",
         settings.value("preferences/player").toString().simplified().left(Player::longestName)}};
    for (const QString& key : settings.keysIn("preferences"))
        values.insert("choices/" + key, settings.value("preferences/" + key));
    const auto takeStars = [&](const QString& board, const QString& key) {
        QVariant& stars = values[Player::starsKey(board)];
        stars = std::max(stars.toInt(), storage_.value(key).toInt());
    };
    for (const auto& [group, folder] : {std::pair("gems-puzzle", "puzzles"),
                                        {"gems-challenge", "challenges"},
                                        {"snake-campaign", "campaign"}})
        for (const QString& title : storage_.keysIn(group))
            takeStars(idFromTitle(folder, title), group + ('/' + title));
    for (const QString& board : storage_.keysIn("stars"))
        takeStars(board, "stars/" + board);
    Player player = Player::fromValues(values);
    player.id = Player::firstId;
    return player;
}

void Roster::save() {
    for (Player& player : players_)
        if (player.origins.isEmpty())
            player.origins << QUuid::createUuid().toString(QUuid::Id128);
    QVariantMap values{
        {"version", QString::number(std::max(progressVersion, storage_.value("version").toInt()))}};
    for (const QString& key : storage_.keysIn("players"))
        values.insert("players/" + key, {});
    for (const Player& player : std::as_const(players_))
        for (const QVariantMap own = player.values();
             const auto& [key, value] : own.asKeyValueRange())
            values.insert("players/" + player.id + u'/' + key, value);
    values.insert("current", players_.isEmpty() ? QVariant() : current().id);
    // Only what differs, so that what another program has written meanwhile stays.
    values.removeIf(
        [this](QVariantMap::iterator entry) { return *entry == storage_.value(entry.key()); });
    storage_.change(values);
    read();
    Q_EMIT changed();
}

} // namespace serpentine
