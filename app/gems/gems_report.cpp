#include "app/gems/gems_report.h"

#include "core/session/gems/gems_session.h"
#include "resources/art/gem_art.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {
namespace {

using gems::Goal;
using gems::Kind;

qreal shareOf(gems::Progress progress) {
    return static_cast<qreal>(progress.done) /
           static_cast<qreal>(std::max<std::int64_t>(progress.needed, 1));
}

} // namespace

GemsReport::GemsReport(const gems::GemsSession& session, const PuzzleCoach* coach)
    : session_(session), coach_(coach) {
    if (traitsOf(session.mode()).daily)
        par_ = gems::botGameUnder(session.rules(), session.design(), session.setup().seed).score;
}

QString GemsReport::colourName(gems::Colour colour) {
    return QStringList{tr("red"),    tr("yellow"), tr("blue"),  tr("green"),
                       tr("purple"), tr("white"),  tr("orange")}
        .at(static_cast<int>(colour));
}

QString GemsReport::describe(gems::Piece piece) {
    switch (piece.kind) {
    case Kind::Gem: return tr("%1 gem").arg(colourName(piece.colour));
    case Kind::Bomb: return tr("%1 bomb gem").arg(colourName(piece.colour));
    case Kind::Cross: return tr("%1 cross gem").arg(colourName(piece.colour));
    case Kind::Prism: return tr("prism");
    case Kind::Rock: return tr("rock");
    case Kind::Timer: return tr("timer with %n move(s) left", nullptr, piece.movesLeft);
    case Kind::Hole: return tr("hole");
    case Kind::Empty:
    case Kind::Dealt: break;
    }
    return tr("empty");
}

QString GemsReport::describe(const gems::Turn& turn) const {
    qsizetype removed = 0;
    for (const gems::Step& step : turn.steps)
        removed += std::ssize(step.removed);
    return tr("%n piece(s) removed. Score: %1.", nullptr, static_cast<int>(removed))
        .arg(localNumber(session_.score()));
}

void GemsReport::setTheme(const Theme& theme) {
    PieceSprites sprites({.cellSize = 96}, theme);
    for (std::size_t colour = 0; colour < gemIcons_.size(); ++colour)
        if (session_.design().goal.gems.at(colour) > 0)
            gemIcons_.at(colour) = sprites.of({Kind::Gem, static_cast<gems::Colour>(colour)});
}

Status GemsReport::status(std::int64_t shownScore) const {
    QList<Readout> readouts;
    if (!session_.isPuzzle())
        readouts << Readout{tr("Score"), localNumber(shownScore)};
    readouts << limits() << goal();
    if (par_)
        readouts << Readout{.label = tr("Par"), .value = localNumber(*par_), .minor = true};
    if (coach_ && coach_->shortest())
        readouts << Readout{
            .label = tr("Shortest"), .value = localNumber(*coach_->shortest()), .minor = true};
    readouts << Readout{.label = tr("Possible moves"),
                        .value = localNumber(std::ssize(session_.board().moves())),
                        .minor = true};
    return {readouts, note()};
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
            duration<qreal>(*left) / seconds(design.timeLimit),
            session_.clockRuns() && *left <= hurryTime};
    }
    if (const auto left = game.movesLeft())
        readouts << Readout{tr("Moves left"), localNumber(*left),
                            shareOf({*left, design.moveLimit}), *left <= 3 && game.movesMade() > 0};
    else if (design.timeLimit == 0 && !traitsOf(session_.mode()).hasLevels)
        readouts << Readout{tr("Moves"), localNumber(game.movesMade())};
    return readouts;
}

QList<Readout> GemsReport::goal() const {
    const gems::Game& game = session_.game();
    if (traitsOf(session_.mode()).hasLevels)
        return {{tr("Level %1").arg(localNumber(game.level())),
                 tr("Points ×%1").arg(localNumber(game.multiplier())),
                 shareOf(game.levelProgress())}};
    switch (game.goal().type) {
    case Goal::Type::None: return {};
    case Goal::Type::Score:
        return {{tr("Target"), localNumber(game.goal().score), shareOf(game.goalProgress())}};
    case Goal::Type::Clear:
        return {{tr("Pieces left"), localNumber(game.board().pieceCount()),
                 shareOf(game.goalProgress())}};
    case Goal::Type::Collect: break;
    }
    QList<Readout> wanted;
    for (std::size_t colour = 0; colour < gemIcons_.size(); ++colour)
        if (const auto which = static_cast<gems::Colour>(colour); game.goal().gems.at(colour) > 0)
            wanted << Readout{.label = colourName(which),
                              .value = localNumber(game.stillToCollect(which)),
                              .minor = true,
                              .icon = gemIcons_.at(colour)};
    return wanted;
}

QString GemsReport::note() const {
    if (const QString advice = puzzleNote(); !advice.isEmpty())
        return advice;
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

Conclusion GemsReport::conclusion() const {
    const gems::Game& game = session_.game();
    const bool won = session_.outcome() == Outcome::Won;
    if (won && session_.isPuzzle())
        return puzzleConclusion();
    Conclusion conclusion{.headline = tr("Game over"),
                          .detail =
                              tr("%n move(s); longest cascade: %1.", nullptr, game.movesMade())
                                  .arg(localNumber(game.longestCascade()))};
    if (won) {
        conclusion.headline = tr("Goal reached");
        conclusion.stars = session_.stars();
    } else if (session_.timeLeft() == std::chrono::seconds(0)) {
        conclusion.headline = tr("Time is up");
    } else if (game.status() != gems::Status::Playing) {
        conclusion.headline = tr("No moves left");
    }
    if (par_)
        conclusion.detail = session_.score() > *par_
                                ? tr("You beat the par of %1.").arg(localNumber(*par_))
                                : tr("Par is %1.").arg(localNumber(*par_));
    return conclusion;
}

Conclusion GemsReport::puzzleConclusion() const {
    const int moves = session_.game().movesMade();
    const std::optional<int> shortest = coach_ ? coach_->shortest() : std::nullopt;
    QString detail = tr("Cleared in %n move(s).", nullptr, moves);
    if (shortest && moves <= *shortest)
        detail = tr("Cleared in %n move(s): there is no shorter way.", nullptr, moves);
    else if (shortest)
        detail = tr("Cleared in %n move(s). It can be done in %1.", nullptr, moves).arg(*shortest);
    return {tr("Solved"), detail, session_.stars(shortest)};
}

} // namespace serpentine
