#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/play/game_starter.h"

namespace serpentine {

class InputGuard;
struct CardCommands;

/// Returns the sound for a win, a loss or, in a mode that has neither, a plain finish.
SoundEffect closingEffect(const Session& session);

/// Shows the game in progress, for as long as the navigator holds it.
class PlayController : public QObject {
    Q_OBJECT

public:
    PlayController(const PlayServices& services, Navigator& navigator, GamePage& page,
                   const GameLoop& loop, InputGuard& guard);
    ~PlayController() override { leave(); }

    GameStarter& starter() { return starter_; }
    /// Has a value exactly while the navigator holds a game.
    std::optional<CurrentGame>& game() { return game_; }

    /// Brings the page in line with the screen that has been entered.
    void follow(Screen screen);

    struct Help {
        QString question;
        QString reason; ///< Why it counts as help, if that is not plain.
        Command take;
        /// The game is lost without it.
        bool isLastChance = false;
    };
    /// Gives the help once the player has seen its price on a card, and has agreed to it.
    void offerHelp(const Help& help);

Q_SIGNALS:
    /// Asks for a few seconds of music, to set its volume by.
    void musicSampleRequested();
    void shareRequested(const serpentine::Recording& game);

private:
    void begin(const GamePlan& plan);
    void leave();
    void confirm(const QString& question, const QString& yes, Intent intent);
    void askForHelp(const Intent& intent);
    void showPrice();
    bool offerLastChance();
    void showPause(const CardCommands& commands);
    void showEnding(const CardCommands& commands);
    void showResult();
    /// Whether the game has set a record, or beaten its ghost.
    bool isTriumph();
    GamePage::Heading heading();
    CardText resultCard();

    PlayServices services_;
    Navigator& navigator_;
    GamePage& page_;
    InputGuard& guard_;
    std::optional<CurrentGame> game_;
    GameStarter starter_;
    std::optional<Help> offered_; ///< Its card takes the place of the pause's.
    /// How many inputs the game had when its last chance was offered.
    std::optional<std::size_t> chanceOfferedAt_;
    /// True until the result card has been shown once, with its entrance animation.
    bool isResultNew_ = false;
};

} // namespace serpentine
