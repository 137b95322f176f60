#include "app/data/files/csv.h"

#include "app/data/history/game_words.h"
#include "app/data/sql/database.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace serpentine::csv {
namespace {

constexpr std::array figureKeys{"moves"_L1, "cascade"_L1, "hints"_L1, "undos"_L1, "level"_L1,
                                "stars"_L1, "length"_L1,  "fruit"_L1, "lives"_L1, "rounds"_L1};

QString field(QString text, QChar separator) {
    // A spreadsheet runs a cell that starts like a formula, even in quotes.
    if (const QString start = text.trimmed(); !start.isEmpty() && u"=+-@"_s.contains(start[0]))
        text.prepend(u'\'');
    // Some spreadsheets also split at semicolons and tabs.
    if (text.contains(separator) ||
        std::ranges::any_of(text, [](QChar c) { return u",;\t\"\r\n"_s.contains(c); }))
        return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
    return text;
}

QByteArray joined(const QStringList& fields, QChar separator) {
    return fields.join(separator).toUtf8() + "\r\n";
}

/// The column names, after the byte order mark by which spreadsheets recognise UTF-8.
QByteArray header(QChar separator) {
    QStringList names{u"played_at"_s, u"player"_s, u"game"_s,  u"mode"_s,
                      u"variant"_s,   u"board"_s,  u"score"_s, u"seconds"_s};
    for (const QLatin1StringView key : figureKeys)
        names.append(key);
    names << u"assisted"_s << u"table"_s << u"outcome"_s << u"opponents"_s;
    return "\xEF\xBB\xBF" + joined(names, separator);
}

QByteArray line(const GameRecord& game, GameWordsCache& words, QChar separator) {
    const auto text = [separator](const QString& value) { return field(value, separator); };
    QStringList fields{game.playedAt.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"),
                       text(game.player),
                       text(game.table.game),
                       text(game.table.mode),
                       text(game.table.variant),
                       text(game.boardTitle),
                       QString::number(game.score),
                       QString::number(game.durationMs / 1000)};
    for (const QLatin1StringView key : figureKeys)
        fields.append(game.figures.contains(key) ? QString::number(game.figures[key]) : QString());
    fields << (game.assisted ? u"true"_s : u"false"_s) << text(words.nameOf(game))
           << GameWords::keyOf(game.outcome) << text(words.opponentsIn(game));
    return joined(fields, separator);
}

StoreResult<qint64> writeWith(decltype(writeFile) open, const Store& store, const QString& path,
                              const GameFilter& filter, QChar separator) {
    return attempt([&] {
        if (isSameFile(path, store.folders().store()))
            throw cannotWrite(path, Store::tr("It is the score history itself."));
        qint64 games = 0;
        GameWordsCache words;
        throwIfFailed(path, open(path, [&](const Sink& put) {
                          put(header(separator));
                          games = orThrow(store.games().forEach(
                              filter, {.descending = false},
                              [&](const GameRecord& game) { put(line(game, words, separator)); }));
                      }));
        return games;
    });
}

} // namespace

StoreResult<qint64> write(const Store& store, const QString& path, const GameFilter& filter,
                          QChar separator) {
    return writeWith(writeFile, store, path, filter, separator);
}

StoreResult<qint64> stream(const Store& store, const QString& path, const GameFilter& filter,
                           QChar separator) {
    return writeWith(writeStream, store, path, filter, separator);
}

bool isExport(const QString& path) {
    static const QRegularExpression heading(uR"(\A\x{FEFF}?played_at(.)player\1game\1mode\1)"_s);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && QString::fromUtf8(file.read(64)).contains(heading);
}

QChar separatorFor(const QLocale& locale) {
    return locale.decimalPoint() == u',' ? u';' : u',';
}

} // namespace serpentine::csv
