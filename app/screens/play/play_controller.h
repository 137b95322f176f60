#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/play/game_starter.h"

namespace serpentine {

class InputGuard;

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

private:
    void begin(const GamePlan& plan);
    void leave();
    void confirm(const QString& question, const QString& yes, Intent intent);
    void showResult();
    GamePage::Heading heading();
    CardText resultCard();

    PlayServices services_;
    Navigator& navigator_;
    GamePage& page_;
    InputGuard& guard_;
    std::optional<CurrentGame> game_;
    GameStarter starter_;
    /// True until the result card has been shown once, with its entrance animation.
    bool isResultNew_ = false;
};

} // namespace serpentine
