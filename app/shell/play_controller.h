#pragma once

#include "app/play/live_game.h"
#include "app/play/rival.h"
#include "app/play/tutor.h"
#include "app/shell/fair_play.h"
#include "app/shell/game_results.h"
#include "app/shell/shell_context.h"
#include "core/session/pack.h"

namespace serpentine {

/// A game that can be neither won nor lost is only finished.
Effect closingEffect(const Session& session);

/// The life of the game being played: started or continued, kept safe, paused, finished.
class PlayController : public QObject {
    Q_OBJECT

public:
    explicit PlayController(const ShellContext& shell);
    ~PlayController() override;

    /// Asks first if a long unfinished game of the same mode would be replaced.
    void start(const Setup& setup);
    /// The same for a board of a pack, which then leads on to the next.
    void startInPack(const std::shared_ptr<const Pack>& pack, int place);
    /// Never stored or ranked; leaving it leads back to the editor.
    void testPlay(const Setup& setup);
    /// Goes on from the end of a recording, unranked.
    void takeOver(const Recording& recording);
    /// Plays the deal of a recording against it.
    void beat(const Recording& recording);
    void continueGame(Ticket ticket);
    void playAgain();
    void playAgainWithSeed(std::uint64_t seed);

    /// Brings the page and the loop in line with the screen that has been entered.
    void follow(Screen screen);

    /// For the editor. Where that would solve it, the game counts a hint, and the player is told.
    AnyBoard lendPosition();

    /// Saves the unfinished game, as happens by itself within a second of any change.
    void save();

    /// Null without a game.
    LiveGame* game() const { return game_.get(); }
    bool isTestPlay() const { return game_ && !ticket_; }
    /// Whether a look at the position, with the clock stopped, would be an unfair advantage.
    bool keepsBoardSecret() const;
    Recording recording() const;

Q_SIGNALS:
    void announced(const QString& message);
    void watchRequested(const serpentine::Recording& recording);
    void tableRequested(const serpentine::ScoreTable& table, QUuid marked);
    void pickerRequested(const QString& game, const QString& mode);

private:
    struct PackPlace {
        std::shared_ptr<const Pack> pack; ///< Null outside a pack.
        int place = 0;
    };

    /// What a game is played with, besides its setup.
    struct Company {
        PackPlace inPack;
        std::optional<Recording> rival;
    };

    Ticket ticketFor(const Setup& setup, bool ranked) const;
    void startWith(const Setup& setup, Company company);

    /// False if the player would rather keep the unfinished game of that mode.
    bool makeRoomFor(const Ticket& ticket, std::uint64_t seed);
    /// Stores the old game if it is over, and otherwise marks it as replaced, asking if it is long.
    bool settle(Ticket old, std::uint64_t newSeed, QList<Ticket>& replaced);
    /// It fills in the rest of the ticket.
    Result<std::unique_ptr<Session>, QString> load(Ticket& ticket, const UnfinishedGame& saved);
    void continueWith(std::unique_ptr<Session> session, const Ticket& ticket,
                      const QString& rivalText = {});
    bool isPlaying(const Ticket& ticket) const { return ticket_ && ticket_->id == ticket.id; }
    void begin(std::unique_ptr<Session> session, std::optional<Ticket> ticket, Company company);
    void confirm(const QString& question, const QString& yes, Intent intent);
    void conclude();
    void leave();

    // These are in play_cards.cpp.
    void showResult();
    PlayPage::Heading heading() const;
    QList<Readout> extraReadouts() const;
    CardText resultCard() const;
    Command againCommand(const QString& text);
    QList<Command> pausedCommands();
    QList<Command> gameOverCommands();
    QList<Command> leavingCommands();

    ShellContext shell_;
    GameResults results_;
    std::unique_ptr<Rival> rival_; ///< Before the game, whose stage shows it.
    std::unique_ptr<LiveGame> game_;
    std::unique_ptr<Tutor> tutor_;
    std::optional<FairPlay> fairPlay_;
    std::optional<Ticket> ticket_;
    PackPlace inPack_;
    std::optional<GameResults::Result> result_;
    std::optional<qint64> best_;
    bool justEnded_ = false;
    QTimer saveTimer_;
};

} // namespace serpentine
