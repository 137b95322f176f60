#include "app/screens/scores/game_text.h"

#include "app/data/history/game_words.h"
#include "app/data/players/player.h"
#include "app/game/stage/status.h"
#include "resources/files/time_words.h"
#include "resources/files/words/prose.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace serpentine {

QString GameText::player(const QString& name) {
    return name.isEmpty() ? tr("No name") : name;
}

QString GameText::score(const GameRecord& game) {
    const auto against = game.figures.constFind(u"against"_s);
    //: The two scores of a duel.
    return against == game.figures.cend()
               ? localNumber(game.score)
               : tr("%1 to %2").arg(localNumber(game.score), localNumber(*against));
}

int GameText::stars(const GameRecord& game) {
    return static_cast<int>(
        std::clamp<qint64>(game.figures.value(u"stars"_s), 0, Player::mostStars));
}

QString GameText::timePlayed(qint64 milliseconds) {
    if (milliseconds < 60'000)
        return tr("%L1 s").arg(milliseconds / 1000);
    const qint64 minutes = (milliseconds + 30'000) / 60'000;
    return minutes < 60 ? tr("%L1 min").arg(minutes)
                        : tr("%L1 h %L2 min").arg(minutes / 60).arg(minutes % 60);
}

QString GameText::againstPar(qint64 score, qint64 par) {
    return tr("%L1% of the score to beat")
        .arg(qRound64(100 * static_cast<double>(score) / static_cast<double>(par)));
}

QStringList GameText::figures(const GameRecord& game) {
    struct Figure {
        QLatin1StringView key;
        const char* text;
    };
    static constexpr std::array known{Figure{"depth"_L1, QT_TR_N_NOOP("depth %Ln")},
                                      Figure{"level"_L1, QT_TR_N_NOOP("level %Ln")},
                                      Figure{"length"_L1, QT_TR_N_NOOP("length %Ln")},
                                      Figure{"cascade"_L1, QT_TR_N_NOOP("%Ln match(es) in a row")},
                                      Figure{"rounds"_L1, QT_TR_N_NOOP("%Ln round(s) won")},
                                      Figure{"fruit"_L1, QT_TR_N_NOOP("%Ln fruit(s)")},
                                      Figure{"moves"_L1, QT_TR_N_NOOP("%Ln move(s)")},
                                      Figure{"lives"_L1, QT_TR_N_NOOP("%Ln life(s) left")},
                                      Figure{"hints"_L1, QT_TR_N_NOOP("%Ln hint(s)")},
                                      Figure{"undos"_L1, QT_TR_N_NOOP("%Ln undo(s)")},
                                      Figure{"boosters"_L1, QT_TR_N_NOOP("%Ln booster(s)")}};
    QStringList parts;
    for (const auto& [key, text] : known) {
        if (const qint64 value = game.figures.value(key); value > 0)
            parts.append(tr(text, nullptr, static_cast<int>(value)).replace(u' ', QChar::Nbsp));
    }
    return parts;
}

QString GameText::joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString GameText::spoken(const GameRecord& game, const QDateTime& now) {
    return Prose::paragraph(
        {GameWords::nameOf(game.table, game.boardTitle).full(), player(game.player),
         GameWords::outcomeOf(game), tr("Score: %1").arg(score(game)),
         stars(game) > 0 ? tr("%Ln star(s)", nullptr, stars(game)) : QString(),
         game.assisted ? tr("With help") : QString(), TimeWords::moment(game.playedAt, now)});
}

} // namespace serpentine
