#include "resources/files/words/gems_names.h"

#include "resources/files/words/term_reader.h"

namespace serpentine {

QString GemsNames::game() {
    return tr("Gems");
}

QString GemsNames::of(gems::Mode mode) {
    using enum gems::Mode;
    switch (mode) {
    case Timed: return tr("Timed");
    case Classic: return tr("Classic");
    case Zen: return tr("Zen");
    case Daily:
        //: A mode: the one game of each day.
        return tr("Daily");
    case Puzzle: return tr("Puzzles");
    case Challenge: return tr("Challenges");
    case Board: return TableWords::boardMode();
    case Journey: return tr("Journey");
    case Rush:
        //: A mode: quick rounds that win time for the next.
        return tr("Rush");
    case Quarry:
        //: A mode: digging for treasure.
        return tr("Quarry");
    case Duel: return tr("Duel");
    }
    return {};
}

QString GemsNames::of(const gems::DuelBot& bot) {
    static constexpr std::array<const char*, gems::ladderRungs> ladder{
        //: The bots have short names, which may be changed to suit your language.
        QT_TR_NOOP("Pip"),  QT_TR_NOOP("Momo"),  QT_TR_NOOP("Fern"), QT_TR_NOOP("Bruno"),
        QT_TR_NOOP("Kiki"), QT_TR_NOOP("Rusty"), QT_TR_NOOP("Olga"), QT_TR_NOOP("Ember")};
    if (const auto rung = gems::rungOf(bot.name))
        return tr(ladder.at(*rung));
    if (bot.steps > 0)
        return tr("Expert bot");
    return bot.slips > 0 ? tr("Random bot") : tr("Beginner bot");
}

QString GemsNames::boardIn(gems::Mode mode) {
    switch (mode) {
    case gems::Mode::Puzzle: return tr("Puzzle %1");
    case gems::Mode::Challenge: return tr("Challenge %1");
    case gems::Mode::Journey: return tr("Board %1");
    default: return {};
    }
}

QString GemsNames::difficulty(int colours) {
    switch (colours) {
    case 5: return tr("Easy");
    case 6: return tr("Medium");
    case 7: return tr("Hard");
    default: return tr("%n colour(s)", nullptr, colours);
    }
}

TableWords GemsNames::ofTable(std::string_view mode, TermReader& terms) {
    const gems::ModeTraits* traits = table::find(gems::modeTable, mode);
    if (!traits)
        return {.game = game()};
    TableWords words{.game = game(),
                     .mode = of(traits->mode),
                     .boardName = boardIn(traits->mode),
                     .boardNameSaysMode = traits->mode != gems::Mode::Journey,
                     .isMatch = traits->isDuel};
    if (const auto bot = terms.choice<std::size_t>(ranked_by::bots, gems::duelBotNames)) {
        words.botCount = 1;
        words.bots = of(gems::duelBots.at(*bot));
        words.kindOfBots = words.bots;
        words.details << tr("Against %1").arg(words.bots);
    } else if (words.isMatch) {
        words.details << tr("Two players");
    }
    if (const auto colours = terms.number(ranked_by::colours))
        words.details << difficulty(*colours);
    return words;
}

} // namespace serpentine
