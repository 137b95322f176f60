#include "app/games/gems/gems_report.h"

#include "core/gems/rules/stars.h"
#include "core/session/gems/gems_session.h"
#include "resources/files/shipped_boards.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/gems_words.h"

namespace serpentine {
namespace {

using gems::Goal;

qreal shareOf(gems::Progress progress) {
    return static_cast<qreal>(progress.done) /
           static_cast<qreal>(std::max<std::int64_t>(progress.needed, 1));
}

} // namespace

GemsReport::GemsReport(const gems::GemsSession& session, const PuzzleCoach* coach)
    : session_(session), coach_(coach), shownStats_(session.game()) {
    if (traitsOf(session.mode()).daily)
        par_ = parOf(session);
}

std::int64_t GemsReport::parOf(const gems::GemsSession& session) {
    return gems::gameBy(gems::Bot::Best, session.rules(), session.design(), session.setup().seed)
        .score;
}

QString GemsReport::secondsText(int seconds) {
    return tr("%L1 s").arg(seconds);
}

void GemsReport::setTheme(const Theme& theme) {
    icons_ = PieceSprites({.cellSize = 96}, theme);
}

QString GemsReport::describe(const gems::Turn& turn) const {
    qsizetype removed = 0;
    QStringList news;
    for (const gems::Step& step : turn.steps) {
        removed += std::ssize(step.removed);
        for (const auto& [cell, piece] : step.changed)
            if (piece.kind == gems::Kind::Moss || piece.kind == gems::Kind::TimeGem)
                news << tr("Now at %1: %2.")
                            .arg(QString::fromStdString(cellName(cell)),
                                 GemsWords::describe(piece));
        if (step.rowsDug > 0)
            news << tr("The board moves up by %n row(s).", nullptr, step.rowsDug);
        for (const auto& [cell, piece] : step.created)
            news << tr("New: %1.").arg(GemsWords::describe(piece));
    }
    if (session_.game().goal().type != Goal::Type::Score)
        for (const Readout& wanted : goal(ShownStats(session_.game()), session_.score()))
            news << wanted.label + ": " + wanted.value + '.';
    if (const auto left = session_.game().movesLeft())
        news << tr("%n move(s) left.", nullptr, *left);
    if (turn.reshuffled)
        news << tr("The gems have been shuffled.");
    news.prepend(tr("%n piece(s) removed. Score: %1.", nullptr, static_cast<int>(removed))
                     .arg(localNumber(session_.score())));
    return news.join(u' ');
}

QString GemsReport::levelName() const {
    return (session_.game().rush() ? tr("Round %1") : tr("Level %1"))
        .arg(localNumber(shownStats_.settled().level()));
}

Status GemsReport::status(std::int64_t shownScore) const {
    QList<Readout> readouts;
    if (!session_.isPuzzle())
        readouts << Readout{tr("Score"), localNumber(shownScore)};
    const QList<Readout> marks = starMarks();
    readouts << limits() << progression() << goal(shownStats_, shownScore) << marks;
    if (par_)
        readouts << row(tr("Par"), localNumber(*par_));
    if (coach_ && coach_->shortest())
        readouts << row(tr("Shortest"), localNumber(*coach_->shortest()));
    if (marks.isEmpty() && !session_.game().rush() && !session_.game().quarry())
        readouts << row(tr("Possible moves"),
                        localNumber(std::ssize(shownStats_.settled().board().moves())));
    return {readouts, note()};
}

Status GemsReport::brief() const {
    QList<Readout> readouts = goal(shownStats_, 0) + limits();
    for (Readout& readout : readouts)
        readout.minor = true;
    return {readouts + starMarks(), note()};
}

Readout GemsReport::row(const QString& label, const QString& value,
                        std::optional<gems::Piece> icon) const {
    return {
        .label = label, .value = value, .minor = true, .icon = icon ? icons_.of(*icon) : QPixmap()};
}

QList<Readout> GemsReport::limits() const {
    using namespace std::chrono;
    const gems::Game& game = session_.game();
    const gems::Design& design = session_.design();
    QList<Readout> readouts;
    if (const auto left = session_.timeLeft()) {
        const auto whole = static_cast<int>(ceil<seconds>(*left).count());
        readouts << Readout{
            tr("Time"), QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0')),
            duration<qreal>(*left) /
                seconds(game.rush() ? game.rush()->roundSeconds() : design.timeLimit),
            session_.clockRuns() && *left <= hurryTime};
    }
    if (const auto left = game.movesLeft())
        readouts << Readout{tr("Moves left"), localNumber(*left),
                            shareOf({*left, design.moveLimit}), *left <= 3 && game.movesMade() > 0};
    else if (design.timeLimit == 0 &&
             traitsOf(session_.mode()).progression == gems::Progression::Flat)
        readouts << Readout{tr("Moves"), localNumber(game.movesMade())};
    return readouts;
}

QList<Readout> GemsReport::progression() const {
    using gems::Kind;
    const gems::Game& game = shownStats_.settled();
    const gems::ModeTraits& mode = traitsOf(session_.mode());
    const QString multiplier = tr("Points ×%1").arg(localNumber(game.multiplier()));
    if (const auto& rush = game.rush())
        return {{levelName(), multiplier},
                row(tr("Next round"), secondsText(rush->banked()),
                    {{Kind::TimeGem, gems::Colour::Blue}})};
    if (const auto& quarry = game.quarry()) {
        const int width = game.board().size().width;
        const int dug = width - gems::Quarry::cellsToDig(game.board().pieces());
        return {{tr("Depth %L1").arg(quarry->depth()), multiplier, shareOf({dug, width})},
                row(tr("Next row"), '+' + secondsText(quarry->rowSeconds(game.rules())),
                    {{.kind = Kind::Earth, .movesLeft = 1}})};
    }
    if (mode.progression == gems::Progression::Levels)
        return {{levelName(), multiplier, shareOf(shownStats_.levelProgress())}};
    if (const int longest = game.rules().streak.longest; mode.hasStreaks && longest > 0)
        return {{tr("Speed bonus"), '+' + localNumber(session_.streakBonus()),
                 shareOf({session_.streak(), longest})}};
    return {};
}

QList<Readout> GemsReport::goal(const ShownStats& shownStats, std::int64_t score) const {
    const gems::Game& game = shownStats.settled();
    QList<Readout> wanted;
    const auto addTarget = [&](gems::Target target) {
        wanted << row(nameOf(target), localNumber(shownStats.count(target)),
                      traitsOf(target).sample);
    };
    switch (game.goal().type) {
    case Goal::Type::None: break;
    case Goal::Type::Score:
        return {
            {tr("Target"), localNumber(game.goal().score), shareOf({score, game.goal().score})}};
    case Goal::Type::Clear:
        wanted << Readout{
            tr("Pieces left"), localNumber(shownStats.pieceCount()),
            1 - shareOf({shownStats.pieceCount() + shownStats.count(gems::Target::Ice),
                         game.goalProgress().needed})};
        if (std::ranges::any_of(session_.design().cells, &gems::Piece::ice))
            addTarget(gems::Target::Ice);
        break;
    case Goal::Type::Collect:
        for (const gems::Target target : gems::allTargets)
            if (game.goal().asksFor(target))
                addTarget(target);
        for (std::size_t colour = 0; colour < gems::colourCount; ++colour)
            if (const auto which = static_cast<gems::Colour>(colour);
                game.goal().gems.at(colour) > 0)
                wanted << row(nameOf(which), localNumber(shownStats.stillToCollect(which)),
                              {{gems::Kind::Gem, which}});
    }
    return wanted;
}

QList<Readout> GemsReport::starMarks() const {
    const gems::Design& design = session_.design();
    if (design.goal.type == Goal::Type::None || session_.isPuzzle() ||
        (design.moveLimit + design.timeLimit == 0 && !design.marks.any()))
        return {};
    const auto spare = [&](int stars) {
        QStringList amounts;
        if (design.moveLimit > 0 && !design.marks.any())
            amounts << localNumber(gems::spareFor(session_.rules(), stars, design.moveLimit));
        if (design.timeLimit > 0)
            amounts << secondsText(gems::spareFor(session_.rules(), stars, design.timeLimit));
        return amounts.isEmpty() ? QString() : tr("%1 to spare").arg(amounts.join(u", "));
    };
    QList<Readout> rows;
    for (const auto& [label, stars, mark] :
         {std::tuple(tr("2 stars"), 2, design.marks.two), {tr("3 stars"), 3, design.marks.three}}) {
        QStringList terms{mark > 0 ? tr("in %n move(s)", nullptr, mark) : QString(), spare(stars)};
        terms.removeAll(QString());
        if (!terms.isEmpty())
            rows << row(label, terms.join(u", "));
    }
    return rows;
}

QString GemsReport::note() const {
    if (const QString advice = puzzleNote(); !advice.isEmpty())
        return advice;
    if (session_.game().rush() && session_.game().level() == 1)
        return tr("Time gems bank seconds for the next round, which scores more.");
    if (session_.game().quarry() && session_.game().quarry()->depth() == 0)
        return tr("Make lines beside the earth. Dig down to the dashed line to win time.");
    if (session_.design().note.empty() && session_.timeLeft() && !session_.clockRuns())
        return tr("The clock starts with your first move.");
    return translatedBoardText(session_.design().note);
}

QString GemsReport::puzzleNote() const {
    if (coach_ && (session_.isOver() ? coach_->isMeasuring() : coach_->isThinking()))
        return tr("Thinking…");
    if (!coach_ || session_.isOver())
        return {};
    const auto& advice = coach_->advice();
    if (!advice)
        return session_.game().status() == gems::Status::Playing
                   ? QString()
                   : tr("No move is left. Undo, and try another way.");
    if (advice->movesBack > 0)
        return tr("The board cannot be cleared from here. It still could %n move(s) ago.", nullptr,
                  advice->movesBack);
    if (advice->verdict == gems::Verdict::Impossible)
        return tr("This puzzle has no solution.");
    return advice->move ? QString() : tr("The solver found no answer in the time that it had.");
}

} // namespace serpentine
