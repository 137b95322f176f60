#include "resources/files/words/table_words.h"

#include "core/session/games.h"
#include "core/session/gems/gems_setup.h"
#include "resources/files/shipped_boards.h"
#include "resources/files/time_words.h"
#include "resources/files/words/gems_names.h"
#include "resources/files/words/snake_names.h"
#include "resources/files/words/term_reader.h"

namespace serpentine {
namespace {

std::optional<QDate> dayOfSeed(std::string_view seed) {
    const int number = parseNumber<int>(seed).value_or(0);
    const QDate day(number / 10'000, number / 100 % 100, number % 100);
    return day.isValid() ? std::optional(day) : std::nullopt;
}

} // namespace

TableWords TableWords::of(const Ranking& ranking) {
    TermReader terms(ranking);
    TableWords words{.game = QString::fromStdString(ranking.game)};
    if (ranking.game == gems::gameName)
        words = GemsNames::ofTable(ranking.mode, terms);
    else if (ranking.game == snake::gameName)
        words = SnakeNames::ofTable(ranking.mode, terms);
    if (words.mode.isEmpty())
        words.mode = QString::fromStdString(ranking.mode);
    if (const auto day = terms.take(ranked_by::day, dayOfSeed))
        words.day = TimeWords::wholeDate(*day);
    terms.skip(ranked_by::board);
    words.details << terms.rest();
    if (const RulesAge age = rulesAgeOf(ranking); age != RulesAge::Current)
        words.details << (age == RulesAge::Earlier ? tr("Earlier rules (version %1)")
                                                   : tr("Newer rules (version %1)"))
                             .arg(ranking.rulesVersion);
    return words;
}

QString TableWords::boardMode() {
    return tr("Boards");
}

QString TableWords::boardCalled(const QString& title) {
    return title.isEmpty() ? tr("Untitled board") : translatedBoardText(title.toStdString());
}

} // namespace serpentine
