#include "app/screens/scores/search/game_search.h"

#include "app/data/history/game_words.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace serpentine {
namespace {

/// The plain words, with a space before, between and after them.
QString searchable(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression gaps(R"([\p{Z}\p{P}\s]+)");
    const QString plain = text.normalized(QString::NormalizationForm_KD)
                              .toCaseFolded()
                              .remove(accents)
                              .replace(u'×', u'x');
    return QString(' ' + plain + ' ').replace(gaps, " ");
}

} // namespace

GameSearch::GameSearch(const QList<TableSummary>& tables, QStringList players)
    : players_(std::move(players)) {
    for (const auto& [table, boardTitle, games] : tables) {
        const TableName name = GameWords::nameOf(table, boardTitle);
        tables_.append({table, searchable(name.full() + ' ' + name.mode)});
    }
    players_.removeIf([](const QString& name) { return searchable(name) == u" "; });
    // "Ana Maria" must be tried before "Ana".
    std::ranges::stable_sort(players_, std::greater{}, &QString::size);
}

GameFilter GameSearch::filterFor(const QString& text) const {
    QString words = searchable(text);
    GameFilter filter;
    // Two names may differ only by an accent, and then the one that was typed is meant.
    QStringList players = players_;
    std::ranges::stable_partition(players, [&](const QString& name) {
        return text.trimmed().compare(name, Qt::CaseInsensitive) == 0;
    });
    const auto named = std::ranges::find_if(
        players, [&](const QString& name) { return words.contains(searchable(name)); });
    if (named != players.end()) {
        filter.player = *named;
        words.replace(searchable(*named), " ");
    }
    if (words == u" ")
        return filter;
    filter.tables = tablesWith(words);
    if (filter.player || !filter.tables->isEmpty())
        return filter;
    // A name that is still being typed.
    const auto begun = std::ranges::find_if(
        players, [&](const QString& name) { return searchable(name).contains(words.chopped(1)); });
    return begun == players.end() ? filter : GameFilter{.player = *begun};
}

QList<ScoreTable> GameSearch::tablesWith(const QString& words) const {
    QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    // "Level 1" must not find Level 12.
    for (QString& word : wanted)
        if (std::ranges::all_of(word, [](QChar letter) { return letter.isDigit(); }))
            word = ' ' + word + ' ';
    QList<ScoreTable> found;
    std::set<std::pair<QString, QString>> modesInPart;
    for (const Entry& entry : tables_) {
        if (std::ranges::all_of(wanted,
                                [&](const QString& word) { return entry.words.contains(word); }))
            found << entry.table;
        else
            modesInPart.emplace(entry.table.game, entry.table.mode);
    }
    for (ScoreTable& table : found)
        if (!modesInPart.contains({table.game, table.mode}))
            table.variant = GameFilter::wholeMode;
    found.erase(std::ranges::unique(found).begin(), found.cend());
    return found;
}

} // namespace serpentine
