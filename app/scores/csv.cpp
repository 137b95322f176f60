#include "app/scores/csv.h"

#include <QStringList>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace serpentine::csv {
namespace {

constexpr std::array figureKeys{"moves"_L1, "cascade"_L1, "hints"_L1, "undos"_L1, "level"_L1,
                                "stars"_L1, "length"_L1,  "fruit"_L1, "lives"_L1, "rounds"_L1};

QString field(QString text) {
    // A spreadsheet runs a cell that starts like a formula, even in quotes.
    if (const QString start = text.trimmed(); !start.isEmpty() && u"=+-@"_s.contains(start[0]))
        text.prepend(u'\'');
    // Some spreadsheets also split at semicolons and tabs.
    if (std::ranges::any_of(text, [](QChar c) { return u",;\t\"\r\n"_s.contains(c); }))
        return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
    return text;
}

QByteArray joined(const QStringList& fields) {
    return fields.join(u',').toUtf8() + "\r\n";
}

} // namespace

QByteArray header() {
    QStringList names{u"played_at"_s, u"player"_s, u"game"_s,  u"mode"_s,
                      u"variant"_s,   u"board"_s,  u"score"_s, u"seconds"_s};
    for (const QLatin1StringView key : figureKeys)
        names.append(key);
    return "\xEF\xBB\xBF" + joined(names);
}

QByteArray line(const GameRecord& game) {
    QStringList fields{game.playedAt.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                       field(game.player),
                       field(game.table.game),
                       field(game.table.mode),
                       field(game.table.variant),
                       field(game.boardTitle),
                       QString::number(game.score),
                       QString::number(game.durationMs / 1000)};
    for (const QLatin1StringView key : figureKeys)
        fields.append(game.figures.contains(key) ? QString::number(game.figures[key]) : QString());
    return joined(fields);
}

} // namespace serpentine::csv
