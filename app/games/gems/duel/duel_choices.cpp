#include "app/games/gems/duel/duel_choices.h"

#include "app/games/gems/duel/rivals.h"

namespace serpentine {

namespace {

constexpr QLatin1StringView friendKey{"duel/friend"};
constexpr QLatin1StringView aFriend{"friend"};
/// Follows the player up the ladder.
constexpr QLatin1StringView highestRung{"highest"};

/// A personal choice that has no place in the settings' dialog, so its labels are never shown.
Choice duelChoice(const QString& key, QStringList values,
                  std::span<const std::string_view> more = {}) {
    for (const std::string_view value : more)
        values << QString::fromUtf8(value);
    Choice choice{.key = "duel/" + key, .standard = values.first(), .personal = true};
    for (const QString& value : std::as_const(values))
        choice.options.append({value, value});
    return choice;
}

Choice rivalChoice() {
    return duelChoice("rival", {highestRung, aFriend},
                      std::span(gems::duelBotNames).first(gems::ladderRungs));
}

Choice clockChoice() {
    return duelChoice("clock", {"yes", "no"});
}

/// The bot at this place of the ladder takes the second seat, with its own booster.
gems::DuelSetup againstRung(gems::DuelSetup duel, int rung) {
    duel.bots[1] = &gems::ladder[static_cast<std::size_t>(rung)];
    duel.terms.boosters[1] = Rival::of(*duel.bots[1]).booster;
    return duel;
}

} // namespace

Choice DuelChoices::boosterChoice(int seat) {
    return duelChoice(seat == 0 ? "booster" : "friendsBooster", {}, gems::duelBoosterNames);
}

int DuelChoices::rungsBeatenBy(const Player& player) {
    const Marks beaten = player.marksIn("badges/" + ladderBadge);
    const auto isBeaten = [&beaten](const gems::DuelBot& bot) {
        return beaten.contains(QString::fromUtf8(bot.name));
    };
    return static_cast<int>(std::ranges::find_if_not(gems::ladder, isBeaten) -
                            gems::ladder.begin());
}

gems::DuelSetup DuelChoices::duel() const {
    gems::DuelSetup duel{.hasClock = settings_.valueOf(clockChoice()) == u"yes"};
    for (int seat = 0; gems::Booster& booster : duel.terms.boosters)
        booster =
            table::find(gems::boosterTable, settings_.valueOf(boosterChoice(seat++)).toStdString())
                ->booster;
    const QString rival = settings_.valueOf(rivalChoice());
    if (rival == aFriend)
        return duel;
    const int highest = highestOpenRung();
    return againstRung(duel,
                       std::min(gems::rungOf(rival.toStdString()).value_or(highest), highest));
}

gems::DuelSetup DuelChoices::duelWithABot() const {
    const gems::DuelSetup chosen = duel();
    return chosen.botIn(1) ? chosen : againstRung(chosen, highestOpenRung());
}

int DuelChoices::highestOpenRung() const {
    return std::min<int>(rungsBeatenBy(settings_.roster().current()), gems::ladderRungs - 1);
}

const Player* DuelChoices::friendInPlay() const {
    const Roster& roster = settings_.roster();
    const Player* chosen = roster.remembered(settings_.storage().value(friendKey).toString());
    return chosen && chosen->id != roster.current().id ? chosen : nullptr;
}

void DuelChoices::chooseRival(std::optional<int> rung) {
    QString value = rung ? highestRung : aFriend;
    if (rung && *rung < highestOpenRung())
        value = QString::fromUtf8(gems::ladder[static_cast<std::size_t>(*rung)].name);
    settings_.choose(rivalChoice(), value);
}

void DuelChoices::chooseBooster(int seat, gems::Booster booster) {
    settings_.choose(boosterChoice(seat), QString::fromUtf8(traitsOf(booster).name));
}

void DuelChoices::chooseClock(bool hasClock) {
    settings_.choose(clockChoice(), hasClock ? "yes" : "no");
}

void DuelChoices::chooseFriend(const QString& handle) {
    settings_.storage().change({{friendKey, handle}});
}

} // namespace serpentine
