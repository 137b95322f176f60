#include "app/data/sql/rivals.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::rivals {
namespace {

// Each entry is the sign of a GameOutcome and an origin, as in "+5f0c… -" for a win over a player
// and a loss to a guest.
constexpr QStringView signs = u"?+-=";
constexpr QStringView originOfBots = u"*";

QString entryText(GameOutcome result, QStringView origin) {
    return signs[static_cast<int>(result)] + origin.toString();
}

} // namespace

QString textOf(const Ending& ending, const PlayerData& data) {
    QStringList entries;
    for (const auto& [seat, name, result] : ending.opponents) {
        const Player* player = name.isEmpty() ? nullptr : data.findByAnyName(name);
        entries << entryText(result, player ? player->origins.value(0) : QString());
    }
    if (ending.againstBots)
        entries << entryText(*ending.againstBots, originOfBots);
    return entries.join(u' ');
}

QString textOf(const GameRecord& game, const PlayerData& data) {
    if (game.opponents.isEmpty())
        return {};
    // Only the recording has the places of those who did not win.
    Ending ending = Ending::replayed(game).value_or(Ending());
    const bool outcomeTells = game.outcome == GameOutcome::Won || game.opponents.size() == 1;
    ending.opponents.resize(game.opponents.size(),
                            {.result = outcomeTells ? game.outcome : GameOutcome::Played});
    for (qsizetype index = 0; index < game.opponents.size(); ++index)
        ending.opponents[index].name = game.opponents[index];
    return textOf(ending, data);
}

QList<Entry> entriesIn(QStringView text, const PlayerData& data) {
    QList<Entry> entries;
    for (const QStringView entry : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const QStringView origin = entry.sliced(1);
        const auto player = std::ranges::find_if(
            data.players, [origin](const Player& one) { return one.origins.contains(origin); });
        entries.append({player == data.players.end() ? QString() : player->name,
                        static_cast<GameOutcome>(std::max<qsizetype>(signs.indexOf(entry[0]), 0)),
                        origin == originOfBots});
    }
    return entries;
}

QStringList namesIn(QStringView text, const PlayerData& data) {
    QStringList names;
    for (const Entry& entry : entriesIn(text, data))
        if (!entry.isBots)
            names << entry.name;
    return names;
}

} // namespace serpentine::rivals
