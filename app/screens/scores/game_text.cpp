#include "app/screens/scores/game_text.h"

#include <QLocale>
#include <QStringList>

#include <array>

using namespace Qt::StringLiterals;

namespace serpentine {

QString GameText::title(const TableNames& names, const ScoreTable& table,
                        const QString& boardTitle) {
    QStringList parts{names.game(table.game), names.mode(table.game, table.mode),
                      names.table(table, boardTitle)};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString GameText::player(const QString& name) {
    return name.isEmpty() ? tr("No name") : name;
}

QString GameText::duration(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    const auto twoDigits = [](qint64 part) { return u":%1"_s.arg(part % 60, 2, 10, QChar(u'0')); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + twoDigits(seconds);
    return QString::number(seconds / 3600) + twoDigits(seconds / 60) + twoDigits(seconds);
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

QString GameText::details(const GameRecord& game) {
    struct Figure {
        QLatin1StringView key;
        const char* text;
    };
    // The most telling come first, as the column may be too narrow for all.
    static constexpr std::array known{Figure{"stars"_L1, QT_TR_N_NOOP("%Ln star(s)")},
                                      Figure{"depth"_L1, QT_TR_N_NOOP("depth %Ln")},
                                      Figure{"level"_L1, QT_TR_N_NOOP("level %Ln")},
                                      Figure{"length"_L1, QT_TR_N_NOOP("length %Ln")},
                                      Figure{"cascade"_L1, QT_TR_N_NOOP("%Ln match(es) in a row")},
                                      Figure{"rounds"_L1, QT_TR_N_NOOP("%Ln round(s)")},
                                      Figure{"fruit"_L1, QT_TR_N_NOOP("%Ln fruit(s)")},
                                      Figure{"moves"_L1, QT_TR_N_NOOP("%Ln move(s)")},
                                      Figure{"lives"_L1, QT_TR_N_NOOP("%Ln life(s) left")},
                                      Figure{"hints"_L1, QT_TR_N_NOOP("%Ln hint(s)")},
                                      Figure{"undos"_L1, QT_TR_N_NOOP("%Ln undo(s)")},
                                      Figure{"boosters"_L1, QT_TR_N_NOOP("%Ln booster(s)")}};
    QStringList parts;
    if (game.assisted)
        parts.append(tr("with help"));
    if (const qint64 against = game.figures.value(u"against"_s, -1); against >= 0) {
        const QString words = game.score > against ? tr("won %L1 to %L2")
                                                   : (game.score < against ? tr("lost %L1 to %L2")
                                                                           : tr("drew %L1 to %L2"));
        return (parts << words.arg(game.score).arg(against)).join(u", "_s);
    }
    if (const qint64 par = game.figures.value(u"par"_s); par > 0)
        parts.append(againstPar(game.score, par));
    for (const auto& [key, text] : known) {
        if (const qint64 value = game.figures.value(key); value > 0)
            parts.append(tr(text, nullptr, static_cast<int>(value)));
    }
    return parts.join(u", "_s);
}

} // namespace serpentine
