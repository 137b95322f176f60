#include "resources/files/words/snake_names.h"

#include "core/snake/formats/arena_text.h"
#include "resources/files/words/term_reader.h"
#include "resources/files/words/variant_words.h"

namespace serpentine {
namespace {

std::optional<snake::BoardSize> boardSizeIn(std::string_view term) {
    for (std::size_t place = 0; const Size size : snake::rulebook.back().boardSizes) {
        if (term == std::to_string(size.width) + 'x' + std::to_string(size.height))
            return static_cast<snake::BoardSize>(place);
        ++place;
    }
    return std::nullopt;
}

std::optional<snake::Variants> mixIn(std::string_view term) {
    const auto mix = snake::parseVariants(term);
    return mix ? std::optional(*mix) : std::nullopt;
}

} // namespace

QString SnakeNames::game() {
    return tr("Snake");
}

QString SnakeNames::of(snake::Mode mode) {
    using enum snake::Mode;
    switch (mode) {
    case Classic: return tr("Classic");
    case Walled:
        //: A mode: walls stand all round.
        return tr("Walled");
    case Daily: return tr("Daily");
    case Campaign: return tr("Campaign");
    case Versus: return tr("Versus");
    case Watch:
        //: A mode: a bot plays.
        return tr("Watch");
    case Board: return TableWords::boardMode();
    }
    return {};
}

QString SnakeNames::of(snake::Speed speed) {
    switch (speed) {
    case snake::Speed::Slow: return tr("Slow");
    case snake::Speed::Normal: return tr("Normal");
    case snake::Speed::Fast: return tr("Fast");
    }
    return {};
}

QString SnakeNames::of(snake::BoardSize size) {
    switch (size) {
    case snake::BoardSize::Small: return tr("Small board");
    case snake::BoardSize::Medium: return tr("Medium board");
    case snake::BoardSize::Large: return tr("Large board");
    }
    return {};
}

QString SnakeNames::of(snake::Contest contest) {
    return contest == snake::Contest::Timed ? tr("Fruit race") : tr("Last one alive");
}

QString SnakeNames::of(snake::Strength strength) {
    switch (strength) {
    case snake::Strength::Easy: return tr("Careless bots");
    case snake::Strength::Medium: return tr("Careful bots");
    case snake::Strength::Hard: return tr("Cunning bots");
    case snake::Strength::Expert: return tr("Expert bots");
    }
    return {};
}

QString SnakeNames::of(Size size) {
    return QStringLiteral("%1×%2").arg(size.width).arg(size.height);
}

QString SnakeNames::boardIn(snake::Mode mode) {
    return mode == snake::Mode::Campaign ? tr("Arena %1") : QString();
}

QString SnakeNames::fruit(int count) {
    return tr("%n fruit", nullptr, count);
}

QString SnakeNames::people(int count) {
    return tr("%n player(s)", nullptr, count);
}

QString SnakeNames::bots(int count, snake::Strength strength) {
    switch (strength) {
    case snake::Strength::Easy: return tr("%n careless bot(s)", nullptr, count);
    case snake::Strength::Medium: return tr("%n careful bot(s)", nullptr, count);
    case snake::Strength::Hard: return tr("%n cunning bot(s)", nullptr, count);
    case snake::Strength::Expert: return tr("%n expert bot(s)", nullptr, count);
    }
    return {};
}

QString SnakeNames::bestOf(int rounds) {
    //: %1 is the number of rounds in a match.
    return tr("Best of %1").arg(rounds);
}

TableWords SnakeNames::ofTable(std::string_view mode, TermReader& terms) {
    const snake::ModeTraits* traits = table::find(snake::modeTable, mode);
    if (!traits)
        return {.game = game()};
    TableWords words{.game = game(),
                     .mode = of(traits->mode),
                     .boardName = boardIn(traits->mode),
                     .isMatch = traits->seats == snake::ModeTraits::Seating::Lineup};
    if (traits->mode == snake::Mode::Board)
        terms.skip(ranked_by::speed); // It is part of the board, and no choice.
    if (words.isMatch)
        addLineup(words, terms);
    addTwists(words, terms);
    addLayout(words, terms);
    return words;
}

void SnakeNames::addTwists(TableWords& words, TermReader& terms) {
    const auto mix = terms.take(ranked_by::variants, mixIn);
    if (!mix)
        return;
    const std::size_t count = mix->list().size();
    words.twists = mixTitle(*mix);
    //: A twist is a rule that changes the game.
    words.shortTwists = count > mostTwistsInATitle
                            ? tr("%n Twist(s)", nullptr, static_cast<int>(count))
                            : words.twists;
}

void SnakeNames::addLineup(TableWords& words, TermReader& terms) {
    const snake::Lineup usual;
    if (const auto count = terms.number(ranked_by::people); count && *count != usual.people)
        words.details << people(*count);
    if (const auto strength =
            terms.choice<snake::Strength>(ranked_by::strength, snake::strengthNames)) {
        words.botCount = terms.number(ranked_by::bots).value_or(0);
        if (words.botCount > 0) {
            words.bots = bots(words.botCount, *strength);
            words.kindOfBots = of(*strength);
            words.details << words.bots;
        }
    }
    if (const auto contest = terms.choice<snake::Contest>(ranked_by::contest, snake::contestNames))
        words.details << of(*contest);
    if (const auto rounds = terms.number(ranked_by::rounds); rounds && *rounds != usual.rounds)
        words.details << bestOf(*rounds);
}

void SnakeNames::addLayout(TableWords& words, TermReader& terms) {
    if (const auto speed = terms.choice<snake::Speed>(ranked_by::speed, snake::speedNames);
        speed && *speed != snake::Speed::Normal)
        words.details << of(*speed);
    if (const auto size = terms.take(ranked_by::size, boardSizeIn);
        size && *size != snake::BoardSize::Medium)
        words.details << of(*size);
    if (const auto count = terms.number(ranked_by::fruit))
        words.details << fruit(*count);
}

} // namespace serpentine
