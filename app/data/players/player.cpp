#include "app/data/players/player.h"

#include "app/data/players/player_key.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace serpentine {

namespace {
constexpr QLatin1StringView sinceMerge{"sinceMerge/"};
} // namespace

void raise(Marks& marks, const Marks& others) {
    for (const auto& [key, value] : others.asKeyValueRange())
        if (value > marks.value(key))
            marks.insert(key, value);
}

Player Player::newcomer(const QString& name, const Choices& choices) {
    constexpr int idLength = 6; // Short, because every index of the games holds the id.
    const auto randomWord = [] { return QUuid::createUuid().toString(QUuid::Id128); };
    return {.id = randomWord().left(idLength),
            .name = storedName(name),
            .origins = {randomWord()},
            .choices = choices};
}

Player Player::fromValues(const QVariantMap& values) {
    static const QRegularExpression mark(
        R"(\A(stars|badges|lessons|boosters|reordered)(/[a-z0-9-]{1,80}){1,2}\z)");
    static const QRegularExpression choice(R"(\Achoices/([a-zA-Z]{1,40}/[a-zA-Z]{1,40})\z)");
    Player player{.name = values.value("name").toString().simplified(),
                  .formerNames = values.value("formerNames").toStringList(),
                  .origins = values.value("origins").toStringList()};
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (key.contains(mark) && value.toLongLong() > 0)
            player.marks.insert(key, value.toLongLong());
        else if (key.startsWith(sinceMerge) && key.sliced(sinceMerge.size()).contains(mark))
            player.wonSinceMerge.insert(key.sliced(sinceMerge.size()), value.toLongLong());
        else if (const auto match = choice.match(key); match.hasMatch())
            player.choices.insert(match.captured(1), value.toString());
    }
    return player;
}

QVariantMap Player::values() const {
    QVariantMap all{{"name", name}};
    for (const auto& [key, list] : {std::pair("formerNames", formerNames), {"origins", origins}})
        if (!list.isEmpty())
            all.insert(key, list.size() == 1 ? QVariant(list.first()) : list);
    for (const auto& [key, value] : marks.asKeyValueRange())
        all.insert(key, QString::number(value));
    for (const auto& [key, value] : wonSinceMerge.asKeyValueRange())
        all.insert(sinceMerge + key, QString::number(value));
    for (const auto& [key, value] : choices.asKeyValueRange())
        all.insert("choices/" + key, value);
    return all;
}

bool Player::isCalled(const QString& other) const {
    return playerKey(name) == playerKey(other);
}

bool Player::wasCalled(const QString& other) const {
    return std::ranges::count(formerNames, playerKey(other), playerKey) > 0;
}

bool Player::sharesOriginWith(const Player& other) const {
    return std::ranges::find_first_of(origins, other.origins) != origins.end();
}

int Player::stars(const QString& board) const {
    return static_cast<int>(std::min<qint64>(marks.value(starsKey(board)), mostStars));
}

int Player::totalStars() const {
    int total = 0;
    for (const QString& board : marksIn("stars").keys())
        total += stars(board);
    return total;
}

Marks Player::marksIn(const QString& group) const {
    const QString start = group + u'/';
    Marks found;
    for (auto mark = marks.lowerBound(start); mark != marks.end() && mark.key().startsWith(start);
         ++mark)
        found.insert(mark.key().sliced(start.size()), mark.value());
    return found;
}

void Player::win(const Marks& won) {
    constexpr qsizetype largestCollection = 100;
    for (const auto& [key, value] : wonSinceMerge.asKeyValueRange())
        value = std::max(value, won.value(key));
    for (const auto& [key, value] : won.asKeyValueRange())
        if (value > marks.value(key) &&
            (!key.startsWith(u"badges/") ||
             marksIn(key.section(u'/', 0, 1)).size() < largestCollection))
            marks.insert(key, value);
}

void Player::absorb(const Player& other) {
    raise(marks, other.marks);
    origins << other.origins;
    origins.removeDuplicates();
    for (const auto& [key, value] : other.choices.asKeyValueRange())
        if (!choices.contains(key))
            choices.insert(key, value);
    for (const QString& earlier : other.formerNames + QStringList{other.name})
        if (!isCalled(earlier) && !wasCalled(earlier))
            formerNames << earlier;
}

} // namespace serpentine
