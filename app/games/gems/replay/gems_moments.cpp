#include "app/games/gems/replay/gems_moments.h"

#include "app/data/players/present_names.h"
#include "app/game/replay/moment_picker.h"
#include "app/game/replay/played_game.h"
#include "app/games/gems/duel/duel_report.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

/// Follows a playback of Gems, and notes what stands out.
class GemsSpotter {
    Q_DECLARE_TR_FUNCTIONS(GemsSpotter)

public:
    GemsSpotter(const gems::GemsSession& session, const Playback& playback)
        : session_(session), names_(namesIn(playback.recording())), picker_(playback),
          mover_(session.mover()), level_(session.game().level()) {}

    /// Call it after each step, with the turn that was played in it, if any.
    void follow(const std::optional<gems::Turn>& turn) {
        if (turn && mover_ < session_.traits().people)
            noteTurn(*turn);
        mover_ = session_.mover();
        if (const int level = session_.game().level();
            level > std::exchange(level_, level) && !session_.game().quarry())
            picker_.note(Feat::Level, 20 + level,
                         (session_.game().rush() ? tr("Round %L1!") : tr("Level %L1!")).arg(level));
    }

    QList<Moment> finish() {
        const auto& duel = session_.game().duel();
        if (const auto winner = duel && session_.isOver() ? duel->leader() : std::nullopt)
            picker_.note(Feat::Win,
                         *winner < session_.traits().people ? MomentPicker::victory
                                                            : MomentPicker::notable,
                         tr("%1 wins!").arg(DuelReport::nameAt(session_, names_, *winner)));
        else if (session_.outcome() == Outcome::Won)
            picker_.note(Feat::Win, MomentPicker::victory, tr("The winning move!"));
        return picker_.best();
    }

private:
    enum class Feat : std::uint8_t { Sweep, Cascade, Combo, Prism, Level, Win };

    void noteTurn(const gems::Turn& turn) {
        int removed = 0;
        int matches = 0;
        bool combines = false;
        bool makesAPrism = false;
        for (const gems::Step& step : turn.steps) {
            if (step.finale)
                continue;
            removed += static_cast<int>(step.removed.size());
            matches = std::max(matches, step.cascade);
            combines |= !step.blasts.empty() && step.blasts.front().combo != gems::Combo::None;
            makesAPrism |= std::ranges::any_of(step.created, [](gems::PlacedPiece made) {
                return made.piece.kind == gems::Kind::Prism;
            });
        }
        if (removed > 0)
            noteMove(Feat::Sweep, 2 * removed, tr("%n piece(s) with one move!", nullptr, removed));
        if (matches > 2)
            noteMove(Feat::Cascade, 8 * matches + removed,
                     tr("%n match(es) in a row!", nullptr, matches));
        if (combines)
            noteMove(Feat::Combo, 40 + 2 * removed, tr("Two special gems together!"));
        if (makesAPrism)
            noteMove(Feat::Prism, 25 + removed, tr("A new prism!"));
    }

    void noteMove(Feat feat, int worth, const QString& text) {
        picker_.note(feat, worth,
                     session_.traits().people > 1
                         ? Prose::labelled(DuelReport::nameAt(session_, names_, mover_), text)
                         : text);
    }

    const gems::GemsSession& session_;
    QStringList names_;
    MomentPicker picker_;
    int mover_;
    int level_;
};

} // namespace

QList<Moment> gemsMoments(gems::GemsSession& session, Playback& playback,
                          const Referee::Cancelled& cancelled) {
    std::optional<gems::Turn> turn;
    const boost::signals2::scoped_connection watching =
        session.played.connect([&turn](const gems::Turn& played) { turn = played; });
    GemsSpotter spotter(session, playback);
    while (!cancelled() && playback.advance())
        spotter.follow(std::exchange(turn, std::nullopt));
    return spotter.finish();
}

} // namespace serpentine
