#include "app/game/progress/looks.h"

#include "resources/art/faces/faces.h"

namespace serpentine {

namespace {

/// Where several are free, the name picks one, so that players differ before they have chosen.
const Look& freeLookFor(const Player& player, const Look::Kind& kind) {
    QList<const Look*> free;
    for (const Look& look : allLooks())
        if (&look.kind() == &kind && look.price.amount == 0)
            free << &look;
    if (!std::holds_alternative<Avatar>(free.first()->thing))
        return *free.first();
    qsizetype sum = 0;
    for (const QChar letter : player.name)
        sum += letter.unicode();
    return *free[sum % free.size()];
}

template <typename Thing>
const Look::Kind& kindOfThing() {
    return Look{.thing = Thing()}.kind();
}

template <typename Thing>
Thing thingWornBy(const Player& player) {
    return std::get<Thing>(wornBy(player, kindOfThing<Thing>()).thing);
}

/// The thing of this kind whose id is among the words, or else `otherwise`.
template <typename Thing>
Thing thingNamed(const QStringList& words, Thing otherwise) {
    for (const Look& look : allLooks())
        if (const auto* thing = std::get_if<Thing>(&look.thing);
            thing && words.contains(QLatin1StringView(look.id)))
            return *thing;
    return otherwise;
}

/// About as much play as one of these takes, in stars.
int effortOf(Price::Unit unit) {
    switch (unit) {
    case Price::Unit::Chapters: return 2 * Tally::chapterLength;
    case Price::Unit::Badges: return 15;
    case Price::Unit::Stars: break;
    }
    return 1;
}

constexpr QLatin1StringView looksSeenKey{"looks/seen"};

int looksEarnedBy(const Player& player) {
    return static_cast<int>(
        std::ranges::count_if(allLooks(), [tally = Tally::of(player)](const Look& look) {
            return look.price.amount > 0 && tally.covers(look.price);
        }));
}

} // namespace

const Look& wornBy(const Player& player, const Look::Kind& kind) {
    const QString chosen = player.choices.value(kind.key);
    for (const Look& look : allLooks())
        if (&look.kind() == &kind && chosen == QLatin1StringView(look.id) &&
            Tally::of(player).covers(look.price))
            return look;
    return freeLookFor(player, kind);
}

Choices wearing(const Look& look) {
    return {{look.kind().key, look.id}};
}

Picture avatarOf(const Player& player) {
    return avatarPicture(thingWornBy<Avatar>(player));
}

Choices keepingAvatar(const Player& player) {
    const Look::Kind& kind = kindOfThing<Avatar>();
    return player.choices.contains(kind.key) ? Choices() : wearing(wornBy(player, kind));
}

QString avatarWordOf(const Player& player) {
    return QString::fromLatin1(wornBy(player, kindOfThing<Avatar>()).id);
}

Picture avatarAt(const QStringList& words, int seat) {
    const Avatar first = thingNamed({words.value(0)}, Avatar());
    const auto spare = static_cast<Avatar>(first == Avatar() ? 1 : 0);
    const Avatar own = thingNamed({words.value(seat)}, spare);
    return avatarPicture(seat == 0 ? first : (own == first ? spare : own));
}

BoardLooks boardLooksOf(const Player& player) {
    return {thingWornBy<GemSet>(player), thingWornBy<BoardFrame>(player)};
}

Look::Place placeOf(const Player& player) {
    return thingWornBy<Look::Place>(player);
}

QString outfitWordsOf(const Player& player) {
    QStringList words;
    for (const Look::Kind* kind : {&kindOfThing<SnakeSkin>(), &kindOfThing<Fruit>()})
        if (const Look& worn = wornBy(player, *kind); &worn != &freeLookFor(player, *kind))
            words << worn.id;
    return words.join(u' ');
}

SnakeOutfit outfitNamed(const QString& words) {
    const QStringList each = words.split(u' ');
    constexpr SnakeOutfit usual;
    return {thingNamed(each, usual.skin), thingNamed(each, usual.fruit)};
}

bool hasUnseenLooks(const Player& player) {
    return !player.marks.isEmpty() &&
           looksEarnedBy(player) > player.choices.value(looksSeenKey).toInt();
}

Choices havingSeenLooks(const Player& player) {
    return {{looksSeenKey, QString::number(looksEarnedBy(player))}};
}

QList<const Look*> looksUnlockedBetween(const Player& earlier, const Player& later) {
    const Tally before = Tally::of(earlier);
    const Tally after = Tally::of(later);
    QList<const Look*> unlocked;
    for (const Look& look : allLooks())
        if (!before.covers(look.price) && after.covers(look.price))
            unlocked << &look;
    return unlocked;
}

const Look* nextLook(const Tally& tally) {
    const auto effort = [&tally](const Look& look) {
        return tally.lacks(look.price) * effortOf(look.price.unit);
    };
    const Look* next = nullptr;
    for (const Look& look : allLooks())
        if (!tally.covers(look.price) && (!next || effort(look) < effort(*next)))
            next = &look;
    return next;
}

} // namespace serpentine
