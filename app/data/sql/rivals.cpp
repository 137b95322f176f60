#include "app/data/sql/rivals.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::rivals {
namespace {

// Each entry is the sign of a GameOutcome and an origin, as in "+5f0c… -" for a win over a player
// and a loss to a guest.
constexpr QStringView signs = u"?+-=";
constexpr QStringView originOfBots = u"*";
/// Before a name, in which all but letters and digits is percent-encoded.
constexpr QChar markOfAVisitor = u'~';

QString entryText(GameOutcome result, QStringView origin) {
    return signs[static_cast<int>(result)] + origin.toString();
}

} // namespace

QString textOf(const Ending& ending, const PlayerData& data) {
    QStringList entries;
    for (const auto& [seat, name, result, isVisitor] : ending.opponents) {
        const Player* player = name.isEmpty() ? nullptr : data.findByAnyName(name);
        const QString origin = player ? player->origins.value(0) : QString();
        entries << entryText(
            result, isVisitor
                        ? markOfAVisitor + QString::fromLatin1(name.toUtf8().toPercentEncoding())
                        : origin);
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
    for (qsizetype index = 0; index < game.opponents.size(); ++index) {
        ending.opponents[index].name = game.opponents[index];
        ending.opponents[index].isVisitor = game.visitors.contains(index);
    }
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
                        origin == originOfBots, origin.startsWith(markOfAVisitor)});
        if (entries.last().isVisitor)
            entries.last().name =
                QString::fromUtf8(QByteArray::fromPercentEncoding(origin.sliced(1).toUtf8()));
    }
    return entries;
}

void enterIn(GameRecord& game, QStringView text, const PlayerData& data) {
    Ending ending{game.outcome, game.durationMs};
    for (const Entry& entry : entriesIn(text, data))
        if (!entry.isBots)
            ending.opponents.append({.name = entry.name, .isVisitor = entry.isVisitor});
    ending.enterIn(game);
}

} // namespace serpentine::rivals
