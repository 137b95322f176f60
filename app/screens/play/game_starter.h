#pragma once

#include "app/game/current/current_game.h"
#include "app/game/current/rebuilding.h"
#include "app/screens/navigator.h"

namespace serpentine {

class GameLoop;

/// Turns a request to play into a GamePlan. It may first load a recording, or ask before replacing
/// a long unfinished game, so `ready` may be emitted later or never.
class GameStarter : public QObject {
    Q_OBJECT

public:
    /// `current` is the game in progress, if there is one.
    GameStarter(const PlayServices& services, std::optional<CurrentGame>& current,
                Navigator& navigator, const GameLoop& loop, QWidget& window)
        : services_(services), current_(current), navigator_(navigator), loop_(loop),
          window_(window) {}

    void start(const Setup& setup) { launch(setup, {}); }
    /// Continues the unfinished game on this board, or of this Daily, if there is one.
    void startOrContinue(const Setup& setup);
    /// The place of the mode's board whose game `startOrContinue` would continue, from 0.
    std::optional<int> unfinishedBoard(const GameInfo& game, const ModeInfo& mode) const;
    /// Starts a game of the mode, or shows the mode's picker if it has one.
    void startMode(const QString& game, const QString& mode,
                   std::optional<std::uint64_t> seed = {});
    /// A board of a pack, which then leads on to the next.
    void startInPack(const PackPlace& board);
    void testPlay(const Setup& setup) { launch(setup, {.kind = GamePlan::Kind::TestPlay}); }
    /// Restarts the current game, with this seed or a new one.
    void playAgain(std::optional<std::uint64_t> seed = {});

    void continueGame(const GameMeta& meta, const std::optional<PackPlace>& inPack = {});
    /// Goes on from the end of a recording, unranked.
    void takeOver(const Recording& recording);
    /// Starts a game on the recording's deal, with the recording as its ghost.
    void beat(const Recording& recording);

Q_SIGNALS:
    void ready(const serpentine::GamePlan& plan);

private:
    /// A new game, and the unfinished games of its mode that stand in its way.
    struct Pending {
        GamePlan plan;
        QList<GameMeta> undecided;
        QList<GameMeta> replaced;
    };
    using Loaded = Result<GamePlan, QString>;

    /// The unfinished games of a mode that count, with their setups.
    QList<std::pair<GameMeta, Setup>> unfinishedIn(const QString& game, const QString& mode) const;
    std::optional<GameMeta> unfinishedLike(const Setup& setup) const;
    GameMeta metaFor(const Setup& setup, bool ranked) const;
    void launch(const Setup& setup, GamePlan plan);
    void makeRoomFor(const GamePlan& plan);
    void takeNextOld(Pending pending);
    void decideOn(const GamePlan& old, Pending pending);
    void askToReplace(const GamePlan& old, const Pending& pending);
    bool isCurrent(const GameMeta& meta) const {
        return current_ && current_->plan().meta.id == meta.id;
    }

    void load(const GameMeta& meta, const UnfinishedGame& saved,
              const std::function<void(const Loaded&)>& done);
    void rebuild(const Recording& recording, const std::function<void(const Rebuilt&)>& done);
    QStringList partnersIn(const Recording& recording) const;

    PlayServices services_;
    std::optional<CurrentGame>& current_;
    Navigator& navigator_;
    const GameLoop& loop_;
    QWidget& window_;
};

} // namespace serpentine
