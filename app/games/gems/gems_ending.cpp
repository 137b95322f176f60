#include "app/games/gems/gems_ending.h"

#include "core/gems/rules/stars.h"
#include "core/session/gems/gems_session.h"
#include "resources/files/words/prose.h"

namespace serpentine {

void GemsEnding::prepare(const std::function<void()>& done) {
    if (!par_ || strongScore_ || strongBot_.isRunning())
        return;
    strongBot_.start(
        [rules = session_.rules(), design = session_.design(), seed = session_.setup().seed](
            const auto&) { return gems::gameBy(gems::Bot::Strong, rules, design, seed).score; },
        [this, done](std::int64_t score) {
            strongScore_ = score;
            done();
        });
}

Conclusion GemsEnding::conclusion() const {
    const gems::Game& game = session_.game();
    if (session_.outcome() == Outcome::Won)
        return session_.isPuzzle() ? ofPuzzle() : ofWin();
    if (par_)
        return ofDaily();
    if (const auto [done, needed] = game.goalProgress(); needed > 0)
        return {.headline = cause(),
                .nearness = static_cast<qreal>(done) / static_cast<qreal>(needed)};
    if (game.rush())
        return {cause(), tr("You lasted %n round(s).", nullptr, game.rush()->round())};
    if (game.quarry())
        return {cause(), tr("You dug %n row(s) deep.", nullptr, game.quarry()->depth())};
    return {cause(), tr("You made %Ln move(s).", nullptr, game.movesMade())};
}

QString GemsEnding::cause() const {
    if (session_.timeLeft() == std::chrono::seconds(0))
        return tr("Time is up!");
    return session_.game().status() == gems::Status::Playing ? tr("Game over")
                                                             : tr("No moves left");
}

Conclusion GemsEnding::ofDaily() const {
    if (!strongScore_)
        return {.headline = cause(), .par = par_};
    const std::int64_t score = session_.score();
    QString verdict = score == *par_ ? tr("A draw") : tr("Good try!");
    if (score > *par_)
        verdict =
            score > *strongScore_ ? tr("You beat the expert bot!") : tr("You beat the score!");
    return {.headline = verdict,
            .detail = tr("The score to beat was %1. The expert bot made %2.")
                          .arg(localNumber(*par_), localNumber(*strongScore_)),
            .par = par_};
}

Conclusion GemsEnding::ofWin() const {
    const int stars = session_.stars();
    const gems::Design& design = session_.design();
    const int moves = session_.game().movesMade();
    const int mark = design.marks.any()
                         ? (stars == 1 ? design.marks.two : design.marks.three)
                         : gems::mostFor(session_.rules(), stars + 1, design.moveLimit);
    const auto left = session_.timeLeft();
    QStringList detail{tr("It took %n move(s).", nullptr, moves)};
    if (stars < 3 && mark > 0 && moves > mark)
        detail << tr("Win in %n move(s) for another star.", nullptr, mark);
    else if (stars < 3 && left)
        detail << tr("Win in %n second(s) for another star.", nullptr,
                     gems::mostFor(session_.rules(), stars + 1, design.timeLimit));
    return {tr("Well done!"), Prose::paragraph(detail), stars};
}

Conclusion GemsEnding::ofPuzzle() const {
    const int moves = session_.game().movesMade();
    const std::optional<int> shortest = coach_ ? coach_->shortest() : std::nullopt;
    QString detail = tr("Cleared in %n move(s).", nullptr, moves);
    if (shortest && moves <= *shortest)
        detail = tr("Cleared in %n move(s): there is no shorter way.", nullptr, moves);
    else if (shortest)
        detail = tr("Cleared in %n move(s). It can be done in %1.", nullptr, moves).arg(*shortest);
    return {.headline = tr("Solved!"),
            .detail = detail,
            .stars = session_.stars(shortest),
            .unrated = !isReady()};
}

} // namespace serpentine
