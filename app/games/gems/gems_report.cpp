#include "app/games/gems/gems_report.h"

#include "app/game/catalogue/game_info.h"
#include "app/game/stage/goal_icon.h"
#include "app/games/gems/ambience/gems_ambience.h"
#include "core/gems/checks/problems.h"
#include "core/gems/rules/stars.h"
#include "core/gems/search/score_to_beat.h"
#include "core/session/gems/gems_session.h"
#include "resources/art/emblems.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/files/shipped_boards.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/gems_words.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

using gems::Goal;

QString goalIdOf(gems::Target target) {
    return "target-" + QString::number(static_cast<int>(target));
}

QString goalIdOf(gems::Colour colour) {
    return "colour-" + QString::number(static_cast<int>(colour));
}

/// The cells in which the step puts an end to this kind of obstacle.
QList<Cell> cellsFreedOf(gems::Target target, const Grid<gems::Piece>& before,
                         const gems::Step& step) {
    QList<Cell> cells;
    if (target == gems::Target::Ice) {
        for (const Cell cell : before.cells())
            if (before[cell].ice > 0 && step.after[cell].ice == 0)
                cells << cell;
    } else if (target == gems::Target::Chains) {
        for (const auto& [cell, piece] : step.changed)
            if (before[cell].chained && !piece.chained)
                cells << cell;
    } else {
        for (const auto& [cell, piece] : step.removed)
            if (piece.kind == traitsOf(target).sample.kind)
                cells << cell;
    }
    return cells;
}

qreal shareOf(gems::Progress progress) {
    return static_cast<qreal>(progress.done) /
           static_cast<qreal>(std::max<std::int64_t>(progress.needed, 1));
}

} // namespace

GemsReport::GemsReport(const gems::GemsSession& session, const PuzzleCoach* coach)
    : session_(session), coach_(coach), shownStats_(session.game()),
      isHopeless_(session.setup().mode == boardMode.data() && !session.isPuzzle() &&
                  gems::isPlainlyImpossible(session.design())) {
    if (traitsOf(session.mode()).daily)
        par_ = parOf(session);
}

std::int64_t GemsReport::parOf(const gems::GemsSession& session) {
    return gems::scoreToBeat(session.rules(), session.design(), session.setup().seed);
}

QString GemsReport::secondsText(int seconds) {
    //: Seconds.
    return tr("%L1 s").arg(seconds);
}

void GemsReport::setTheme(const Theme& theme, GemSet set) {
    icons_ = PieceSprites({.cellSize = goalIconSide}, theme, set);
    if (session_.game().goal().type == Goal::Type::Score || par_)
        goalIcon_ = goalIconOf(paintTrophy, theme);
    else if (session_.game().goal().type == Goal::Type::Clear)
        goalIcon_ = goalIconOf(piecesPicture({"r b", "y p"}, set), theme);
}

QString GemsReport::describe(const gems::Turn& turn) const {
    qsizetype removed = 0;
    QStringList news;
    for (const gems::Step& step : turn.steps) {
        removed += std::ssize(step.removed);
        //: %1 is a square, such as b3, and %2 a piece.
        for (const auto& [cell, piece] : step.changed)
            if (piece.kind == gems::Kind::Moss || piece.kind == gems::Kind::TimeGem)
                news << tr("Now at %1: %2.")
                            .arg(QString::fromStdString(cellName(cell)),
                                 GemsWords::describe(piece));
        if (step.rowsDug > 0)
            news << tr("The board moves up by %n row(s).", nullptr, step.rowsDug);
        //: %1 is a piece, such as "blue bomb gem".
        for (const auto& [cell, piece] : step.created)
            news << tr("New: %1.").arg(GemsWords::describe(piece));
    }
    for (const Readout& wanted : goal(ShownStats(session_.game())))
        news << Prose::sentence(Prose::labelled(wanted.label, wanted.value));
    if (const auto left = session_.game().movesLeft())
        news << tr("%n move(s) left.", nullptr, *left);
    if (turn.reshuffled)
        news << tr("The gems have been mixed.");
    news.prepend(tr("%n piece(s) removed. Score: %1.", nullptr, static_cast<int>(removed))
                     .arg(localNumber(session_.score())));
    return Prose::paragraph(news);
}

QString GemsReport::levelName() const {
    return (session_.game().rush() ? tr("Round %1") : tr("Level %1"))
        .arg(localNumber(shownStats_.settled().level()));
}

Status GemsReport::status(std::int64_t shownScore) const {
    QList<Readout> readouts;
    const Goal& wanted = session_.game().goal();
    // A Daily's score must be beaten, and a goal's only reached.
    const auto target =
        wanted.type == Goal::Type::Score ? std::optional<std::int64_t>(wanted.score) : par_;
    const qreal reached = target ? shareOf({shownScore, *target + (par_ ? 1 : 0)}) : 0;
    if (!session_.isPuzzle())
        readouts << Readout{.look = target ? Readout::Look::Bar : Readout::Look::Score,
                            .label = tr("Score"),
                            .value = localNumber(shownScore),
                            .share = reached};
    readouts << limits() << progression() << goal(shownStats_);
    if (target)
        readouts << Readout{.look = Readout::Look::Goal,
                            .label = par_ ? tr("Score to beat") : tr("Goal"),
                            .value = localNumber(*target),
                            .share = reached >= 1 ? 1.0 : 0.0,
                            .icon = goalIcon_};
    if (coach_ && coach_->shortest())
        readouts << row(tr("Fewest moves"), localNumber(*coach_->shortest()));
    if (traitsOf(session_.mode()).progression == gems::Progression::Levels &&
        !session_.allowsUndo())
        readouts << row(tr("Possible moves"),
                        localNumber(std::ssize(shownStats_.settled().board().moves())));
    const bool isLost = coach_ && (coach_->isImpossible() || coach_->isLost());
    return {readouts, note(), isLost ? StarMeter{0, 0} : starMeter(), aim(), !warning().isEmpty()};
}

Readout GemsReport::row(const QString& label, const QString& value,
                        std::optional<gems::Piece> icon) const {
    return {.label = label, .value = value, .icon = icon ? icons_.of(*icon) : QPixmap()};
}

/// The first limit gets the medal.
QList<Readout> GemsReport::limits() const {
    using namespace std::chrono;
    using enum Readout::Look;
    const gems::Game& game = session_.game();
    const gems::Design& design = session_.design();
    QList<Readout> readouts;
    if (const auto left = session_.timeLeft()) {
        const auto whole = static_cast<int>(ceil<seconds>(*left).count());
        readouts << Readout{.look = Medal,
                            .label = tr("Seconds left"),
                            .value = localNumber(whole),
                            //: The unit under a number, in a small circle. Leave the number out.
                            .unit = tr("second(s)", nullptr, whole),
                            .urgent = session_.clockRuns() && *left <= hurryTime};
    }
    const Readout::Look look = readouts.isEmpty() ? Medal : Row;
    if (const auto left = shownStats_.movesLeft())
        readouts << Readout{.look = look,
                            .label = tr("Moves left"),
                            .value = localNumber(*left),
                            //: The unit under a number, in a small circle. Leave the number out.
                            .unit = tr("move(s)", nullptr, *left),
                            .urgent = *left <= 3 && game.movesMade() > 0 &&
                                      session_.outcome() != Outcome::Won};
    else if (design.timeLimit == 0 &&
             traitsOf(session_.mode()).progression == gems::Progression::Flat)
        // On a medal, "0 moves" would look like the end of the game.
        readouts << row(tr("Moves"), localNumber(game.movesMade()));
    return readouts;
}

QList<Readout> GemsReport::progression() const {
    using gems::Kind;
    const gems::Game& game = shownStats_.settled();
    const gems::ModeTraits& mode = traitsOf(session_.mode());
    const QString multiplier = tr("Points ×%1").arg(localNumber(game.multiplier()));
    const auto bar = [](const QString& label, const QString& value, gems::Progress progress) {
        return Readout{
            .look = Readout::Look::Bar, .label = label, .value = value, .share = shareOf(progress)};
    };
    if (const auto& rush = game.rush())
        return {row(levelName(), multiplier), row(tr("Next round"), secondsText(rush->banked()),
                                                  {{Kind::TimeGem, gems::Colour::Blue}})};
    if (const auto& quarry = game.quarry()) {
        const int width = game.board().size().width;
        const int dug = width - gems::Quarry::cellsToDig(game.board().pieces());
        return {bar(tr("Depth %L1").arg(quarry->depth()), multiplier, {dug, width}),
                //: The row of earth that comes up next.
                row(tr("Next row"), '+' + secondsText(quarry->rowSeconds(game.rules())),
                    {{.kind = Kind::Earth, .movesLeft = 1}})};
    }
    if (mode.progression == gems::Progression::Levels)
        return {{Readout::Look::Medal, tr("Level"), localNumber(game.level()),
                 //: The unit under a number, in a small circle.
                 tr("level")},
                bar(multiplier, {}, shownStats_.levelProgress())};
    if (isAblaze(session_))
        return {
            {.look = Readout::Look::Bar,
             .label = tr("On fire!"),
             .value = '+' + localNumber(session_.streakBonus()),
             .share = shareOf({session_.blazeLeft().count(), game.rules().streak.blaze.count()}),
             .burns = true}};
    if (const int longest = game.rules().streak.longest; mode.hasStreaks && longest > 0)
        return {bar(tr("Speed bonus"), '+' + localNumber(session_.streakBonus()),
                    {session_.streak(), longest})};
    return {};
}

QList<Readout> GemsReport::goal(const ShownStats& shownStats) const {
    const gems::Game& game = shownStats.settled();
    QList<Readout> wanted;
    const auto want = [&](const QString& id, const QString& name, std::int64_t left,
                          const QPixmap& icon) {
        wanted << Readout{.look = Readout::Look::Goal,
                          .label = name,
                          .value = localNumber(left),
                          .share = left > 0 ? 0.0 : 1.0,
                          .icon = icon,
                          .id = id};
    };
    const auto wantTarget = [&](gems::Target target) {
        want(goalIdOf(target), nameOf(target), shownStats.count(target),
             icons_.of(traitsOf(target).sample));
    };
    switch (game.goal().type) {
    case Goal::Type::None:
    case Goal::Type::Score: break;
    case Goal::Type::Clear:
        want({}, tr("Pieces left"), shownStats.pieceCount(), goalIcon_);
        if (std::ranges::any_of(session_.design().cells, &gems::Piece::ice))
            wantTarget(gems::Target::Ice);
        break;
    case Goal::Type::Collect:
        for (const gems::Target target : gems::allTargets)
            if (game.goal().asksFor(target))
                wantTarget(target);
        for (std::size_t colour = 0; colour < gems::colourCount; ++colour)
            if (const auto which = static_cast<gems::Colour>(colour);
                game.goal().gems.at(colour) > 0)
                want(goalIdOf(which), nameOf(which), shownStats.stillToCollect(which),
                     icons_.of({gems::Kind::Gem, which}));
    }
    return wanted;
}

QList<GemsReport::Catch> GemsReport::catchesIn(const gems::Step& step) const {
    const Goal& wanted = session_.game().goal();
    QList<Catch> catches;
    if (step.finale || wanted.type != Goal::Type::Collect || step.rowsDug > 0)
        return catches;
    std::array<int, gems::colourCount> caught{};
    for (const auto& [cell, piece] : step.removed)
        if (piece.isGem() && caught.at(static_cast<std::size_t>(piece.colour))++ <
                                 shownStats_.stillToCollect(piece.colour))
            catches.append({goalIdOf(piece.colour), cell});

    for (const gems::Target target : gems::allTargets)
        for (const Cell cell : wanted.asksFor(target)
                                   ? cellsFreedOf(target, shownStats_.pieces(), step)
                                   : QList<Cell>())
            catches.append({goalIdOf(target), cell});
    return catches;
}

std::optional<StarMeter> GemsReport::starMeter() const {
    const gems::Design& design = session_.design();
    const gems::Rules& rules = session_.rules();
    const int made = session_.game().movesMade();
    const auto byMoves = [&](int forThree, int forTwo, int limit) {
        StarMeter meter =
            StarMeter::of(made, session_.isOver() ? made : made + 1, forThree, forTwo, limit);
        if (meter.stars > 1 && !session_.isOver() && (meter.stars == 3 || forTwo < limit))
            //: The number is how many are left before the next star is lost.
            meter.terms =
                tr("Win in %n move(s)", nullptr, (meter.stars == 3 ? forThree : forTwo) - made);
        return meter;
    };
    if (session_.isPuzzle()) {
        const auto shortest = coach_ ? coach_->shortest() : std::nullopt;
        const int forTwo = shortest.value_or(0) + rules.stars.extraMovesForTwo;
        return shortest ? byMoves(*shortest, forTwo, 2 * forTwo) : StarMeter();
    }
    if (design.goal.type == Goal::Type::None)
        return std::nullopt;

    StarMeter meter;
    if (const auto [two, three] = design.marks; design.marks.any())
        meter = byMoves(three, two > 0 ? two : std::max(design.moveLimit, made + 1),
                        std::max(design.moveLimit, two));
    else if (const int limit = design.moveLimit; limit > 0)
        meter = byMoves(gems::mostFor(rules, 3, limit), gems::mostFor(rules, 2, limit), limit);
    if (const auto left = session_.timeLeft()) {
        const int limit = design.timeLimit;
        const qreal spent = std::max(limit - std::chrono::duration<qreal>(*left).count(), 0.0);
        const auto exactly = [limit](int percentLeft) {
            return limit * (100 - percentLeft) / 100.0;
        };
        StarMeter byTime = StarMeter::of(spent, spent, exactly(rules.stars.sparePercentForThree),
                                         exactly(rules.stars.sparePercentForTwo), limit);
        if (byTime.stars > 1)
            byTime.terms =
                tr("Win in %n second(s)", nullptr,
                   std::max(gems::mostFor(rules, byTime.stars, limit) - qFloor(spent), 0));
        if (byTime.stars == meter.stars && !meter.terms.isEmpty())
            meter.terms = byTime.terms = meter.terms + " · " + byTime.terms;
        if (byTime.share <= meter.share)
            meter = byTime;
    }
    return meter;
}

QString GemsReport::aim() const {
    const gems::Design& design = session_.design();
    switch (design.goal.type) {
    case Goal::Type::None: return par_ ? tr("Beat this score!") : QString();
    case Goal::Type::Score: return tr("Score this many points!");
    case Goal::Type::Clear: return tr("Clear the whole board!");
    case Goal::Type::Collect: return tr("Collect them all!");
    }
    return {};
}

QString GemsReport::note() const {
    if (const QString advice = warning(); !advice.isEmpty())
        return advice;
    // A tip has been read by then, and the mascot needs the room.
    constexpr int movesOfATip = 4;
    if (session_.isOver() || (session_.game().movesMade() >= movesOfATip && !session_.isPuzzle()))
        return {};
    if (session_.game().rush() && session_.game().level() == 1)
        return tr("Time gems win seconds for the next round.");
    if (session_.game().quarry() && session_.game().quarry()->depth() == 0)
        return tr("Make lines beside the earth. Dig down to the dashed line to win time.");
    if (session_.design().note.empty() && session_.isPuzzle())
        return tr("Clear the whole board. No new gems will come.");
    if (session_.design().note.empty() && session_.timeLeft() && !session_.clockRuns())
        return tr("The clock starts with your first move.");
    return translatedBoardText(session_.design().note);
}

QString GemsReport::warning() const {
    if (isHopeless_ && !session_.isOver())
        return tr("Nobody can win this board.");
    if (coach_ && (session_.isOver() ? coach_->isMeasuring() : coach_->isThinking()))
        return tr("Thinking…");
    if (!coach_ || session_.isOver())
        return {};
    if (coach_->isImpossible())
        return tr("This puzzle has no solution.");
    const auto& advice = coach_->advice();
    if (!advice && session_.game().status() != gems::Status::Playing)
        return tr("No move is left. Undo, and try another way.");
    if (!advice)
        return coach_->isLost() ? tr("You cannot win from here. Undo, and try another way.")
                                : QString();
    if (advice->movesBack > 0)
        return tr("The board cannot be cleared from here. It still could %n move(s) ago.", nullptr,
                  advice->movesBack);
    if (advice->verdict == gems::Verdict::Impossible)
        return tr("This puzzle has no solution.");
    return advice->move ? QString() : tr("This one is too hard for a hint.");
}

} // namespace serpentine
