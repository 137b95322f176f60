#pragma once

#include "app/game/catalogue/board_entry.h"
#include "app/game/progress/star_search.h"
#include "app/screens/editor/editor_host.h"
#include "app/screens/library/library_model.h"
#include "app/screens/play/play_controller.h"
#include "app/screens/replay/replay_controller.h"
#include "app/screens/together/match_controller.h"
#include "app/shell/opener.h"
#include "app/shell/page_stack.h"
#include "app/shell/profile.h"

namespace serpentine {

class Backdrop;
class HistoryPage;
struct HistorySources;
class NoticeBar;

/// Makes each screen, gives it what it uses, and shows the one that the navigator has entered. No
/// screen knows another: this is where they are joined.
class Screens : public QObject {
    Q_OBJECT

public:
    Screens(Profile& profile, const Catalogue& catalogue, Network& network, Backdrop& stack,
            GameLoop& loop, InputGuard& guard, NoticeBar& notices);
    ~Screens() override;

    Navigator& navigator() { return navigator_; }
    GamePage& gamePage() { return gamePage_; }
    PlayController& play() { return play_; }
    ReplayController& replay() { return replay_; }
    Together& together() { return together_; }
    MatchController& match() { return match_; }
    EditorHost& editor() { return editor_; }
    Opener& opener() { return opener_; }
    const BadgeTracker& badges() const { return badges_; }

    /// Shows the current screen. Runs automatically whenever the navigator moves.
    void show();
    /// Brings the backdrop of a page up to date with the catalogue. A game keeps its own.
    void followScenery();
    /// Makes every page again, in the present language.
    void retranslate();

Q_SIGNALS:
    /// The screen is up, and its game or replay exists.
    void shown(serpentine::Screen screen);
    /// Asks for the action of the menus that has this name.
    void actionRequested(const QString& name);
    void settingsRequested();

private:
    std::optional<Scenery> scenery() const;

    // These are in the folder `pages`. To add a page, add a route and a
    // `pageFor` overload.
    QWidget* makePage(const Route& route);
    QWidget* pageFor(const route::Home& route);
    QWidget* pageFor(const route::Menu& route);
    QWidget* pageFor(const route::Modes& route);
    QWidget* pageFor(const route::ModeOptions& route);
    QWidget* pageFor(const route::ModePicker& route);
    QWidget* pageFor(const route::OwnBoardPicker& route);
    QWidget* pageFor(const route::PackPicker& route);
    QWidget* pageFor(const route::PackEnding& route);
    QWidget* pageFor(const route::Results& route);
    QWidget* pageFor(const route::MyBoards& route);
    QWidget* pageFor(const route::Calendar& route);
    QWidget* pageFor(const route::Badges& route);
    QWidget* pageFor(const route::Rewards& route);
    QWidget* pageFor(const route::Scores& route);
    QWidget* pageFor(const route::TopScores& route);
    QWidget* pageFor(const route::Help& route);
    QWidget* pageFor(const route::Together& route);
    QWidget* pageFor(const route::Lobby& route);
    QWidget* pageFor(const route::LobbyBoards& route);
    void connectTogether();
    /// Those of My Boards on which this mode can be played.
    QList<BoardEntry> ownBoards(const GameInfo& game, const QString& mode) const;
    /// Asks a player who has no name for one, and goes on unless they cancel.
    void afterSigning(const std::function<void()>& then);
    void shareBoards(const BoardOrPack& content);
    /// Each game keeps its player. A clip shows `position`, or else the game's best moment.
    void shareGames(const Recordings& games, std::optional<std::int64_t> position = {});
    void addPartner(const std::function<void(const Player&)>& added);
    HistorySources historySources() const;
    /// Joins a page of the history to the screens that it leads to, and returns it.
    QWidget* joined(HistoryPage* page);
    QWidget* titled(const QString& title, QWidget* content, QWidget* corner = nullptr);
    /// Shows what the player wears in this game, and leads to the choice. Null if it has none.
    QWidget* looksButton(const QString& game);

    Profile& profile_;
    const Catalogue& catalogue_;
    Network& network_;
    Backdrop& stack_;
    GameLoop& loop_;
    InputGuard& guard_;
    NoticeBar& notices_;

    BadgeTracker badges_;
    StarSearch starSearch_;
    GameResults results_;
    Navigator navigator_;
    GamePage& gamePage_;
    PlayServices services_;
    PlayController play_;
    Together together_;
    MatchController match_;
    ReplayController replay_;
    EditorHost editor_;
    Opener opener_;
    Browsing browsing_;
    PageStack pages_;
};

} // namespace serpentine
