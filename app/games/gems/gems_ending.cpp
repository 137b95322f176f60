#include "app/games/gems/gems_ending.h"

#include "core/gems/rules/stars.h"
#include "core/session/gems/gems_session.h"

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
        return {cause(), tr("You reached %L1% of the goal.").arg(100 * done / needed)};
    if (game.rush())
        return {cause(), tr("You lasted %n round(s).", nullptr, game.rush()->round())};
    if (game.quarry())
        return {cause(), tr("You dug %n row(s) deep.", nullptr, game.quarry()->depth())};
    return {cause(), tr("%n move(s); longest cascade: %1.", nullptr, game.movesMade())
                         .arg(localNumber(game.longestCascade()))};
}

QString GemsEnding::cause() const {
    if (session_.timeLeft() == std::chrono::seconds(0))
        return tr("Time is up");
    return session_.game().status() == gems::Status::Playing ? tr("Game over")
                                                             : tr("No moves left");
}

Conclusion GemsEnding::ofDaily() const {
    if (!strongScore_)
        return {.headline = cause(), .par = par_};
    const std::int64_t score = session_.score();
    QString verdict = score == *par_ ? tr("Level with par") : tr("Short of par");
    if (score > *par_)
        verdict = score > *strongScore_ ? tr("You beat the strong bot") : tr("You beat par");
    return {.headline = verdict,
            .detail = tr("Par is %1, and the strong bot made %2.")
                          .arg(localNumber(*par_), localNumber(*strongScore_)),
            .par = par_};
}

Conclusion GemsEnding::ofWin() const {
    const int stars = session_.stars();
    const auto needs = [&](int limit) {
        return gems::spareFor(session_.rules(), stars + 1, limit);
    };
    const gems::Design& design = session_.design();
    QStringList detail;
    if (design.marks.any()) {
        const int moves = session_.game().movesMade();
        detail << tr("It took %n move(s).", nullptr, moves);
        if (const int mark = stars == 1 ? design.marks.two : design.marks.three;
            stars < 3 && mark > 0 && moves > mark)
            detail << tr("The next star needs %L1.").arg(mark);
    } else if (const auto left = session_.game().movesLeft()) {
        detail << tr("%n move(s) to spare.", nullptr, *left);
        if (stars < 3 && *left < needs(design.moveLimit))
            detail << tr("The next star needs %L1.").arg(needs(design.moveLimit));
    }
    if (const auto time = session_.timeLeft()) {
        const auto left = static_cast<int>(std::chrono::floor<std::chrono::seconds>(*time).count());
        detail << tr("%n second(s) to spare.", nullptr, left);
        if (stars < 3 && left < needs(design.timeLimit))
            detail << tr("The next star needs %L1.").arg(needs(design.timeLimit));
    }
    return {tr("Goal reached"), detail.join(u' '), stars};
}

Conclusion GemsEnding::ofPuzzle() const {
    const int moves = session_.game().movesMade();
    const std::optional<int> shortest = coach_ ? coach_->shortest() : std::nullopt;
    QString detail = tr("Cleared in %n move(s).", nullptr, moves);
    if (shortest && moves <= *shortest)
        detail = tr("Cleared in %n move(s): there is no shorter way.", nullptr, moves);
    else if (shortest)
        detail = tr("Cleared in %n move(s). It can be done in %1.", nullptr, moves).arg(*shortest);
    return {.headline = tr("Solved"),
            .detail = detail,
            .stars = session_.stars(shortest),
            .unrated = !isReady()};
}

} // namespace serpentine
