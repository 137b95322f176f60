#pragma once

#include "app/game/current/fair_play.h"
#include "app/game/current/game_results.h"
#include "app/game/current/ghost.h"
#include "app/game/view/tutor.h"
#include "core/session/pack.h"

#include <QTimer>

namespace serpentine {

class LiveGame;

/// The services that are needed to start, play and store a game.
struct PlayServices {
    const Catalogue& catalogue;
    Settings& settings;
    SoundPlayer& sound;
    Roster& roster;
    SeedSource& seeds;
    UnfinishedGames& unfinished;
    GameResults& results;
};

struct PackPlace {
    std::shared_ptr<const Pack> pack;
    int place = 0;
};

/// A game that is about to be played.
struct GamePlan {
    enum class Kind : std::uint8_t {
        New,
        Continued, ///< It begins paused if it runs against a clock.
        TestPlay,  ///< From the editor. It is never stored.
    };

    Kind kind = Kind::New;
    std::shared_ptr<Session> session;
    GameMeta meta;
    std::optional<PackPlace> inPack;
    /// The recording that the player competes against, if any.
    std::optional<Recording> ghost;
};

/// The game in progress. It saves itself within a second of any change, and enters its result in
/// the history exactly once.
class CurrentGame : public QObject {
    Q_OBJECT

public:
    CurrentGame(GamePlan plan, const PlayServices& services);
    ~CurrentGame() override;

    const GamePlan& plan() const { return plan_; }
    Session& session() const { return *plan_.session; }
    LiveGame& live() const { return *live_; }
    Stage& stage() const;
    bool isTestPlay() const { return plan_.kind == GamePlan::Kind::TestPlay; }
    bool isRanked() const { return !isTestPlay() && plan_.meta.ranked; }
    const Dedication& dedication() const { return dedication_; }
    /// Whether studying the board with the clock stopped would be an unfair advantage.
    bool keepsBoardSecret() const;
    /// Returns the recording so far, including the players' names.
    Recording recording() const;

    /// `ghost` and `tutor` return null if the game has none.
    const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    /// On the board. Its way would give away a Daily that is played fairly, so there it has only a
    /// score.
    bool showsGhost() const;
    Tutor* tutor() { return tutor_ ? &*tutor_ : nullptr; }
    /// Adds the greeting and the ghost's score or the record, and takes away what help has cost.
    void amend(Status& status) const;
    /// What taking help would cost now.
    enum class Price : std::uint8_t { Nothing, Record, RecordAndStar };
    Price priceOfHelp() const;

    /// Checks again whether the game is assisted, as the player may have watched a replay.
    void checkFairness();
    void save();
    /// Returns the result of a game that is over. The first call stores the game.
    const GameResults::Result& conclude();
    /// Call before leaving the game. Stores the result if it is over, or else saves it for later.
    void close();

private:
    void follow();

    GamePlan plan_;
    PlayServices services_;
    Dedication dedication_;
    std::optional<Ghost> ghost_; ///< Declared before `live_`, whose stage refers to it.
    std::unique_ptr<LiveGame> live_;
    std::optional<Tutor> tutor_;
    std::optional<FairPlay> fairPlay_;
    std::optional<qint64> record_;
    bool isNoted_ = false;
    std::optional<GameResults::Result> result_;
    QTimer saveTimer_;
};

} // namespace serpentine
