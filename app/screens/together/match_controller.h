#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/together/together.h"

namespace serpentine {

class InputGuard;
class RemoteGame;

/// Shows the lobby's match, with its menu and its result, and puts it into the history.
class MatchController : public QObject {
    Q_OBJECT

public:
    MatchController(const PlayServices& services, Together& together, Navigator& navigator,
                    GamePage& page, InputGuard& guard);
    ~MatchController() override;

    /// Brings the page in line with the screen that has been entered.
    void follow(Screen screen);
    /// Opens or closes the menu, or leaves the result.
    void escape();
    /// There is a match to go back to.
    bool isUnderWay() const;
    /// Has the mascot say it for a moment. False unless the board is showing.
    bool mention(const QString& words);
    /// Stores the match as far as it has come, if anyone here has played in it.
    void keep();

private:
    /// All that the buttons and the card depend on. They are made again only if it changes.
    using PageState = std::tuple<QString, bool, bool, std::vector<net::Knock>>;

    void begin(const std::shared_ptr<net::GuestMatch>& match);
    void drop();
    void followParty();
    QStringList namesBySeat() const;
    std::unique_ptr<Stage> makeStage(Session& session, const RemotePlay& play) const;
    void amend(Status& status) const;
    PageState wantedState() const;
    /// Empty unless someone is knocking.
    QList<Command> admission();
    Command sayCommand();
    void showMenu();
    void showResult();
    CardText resultCard() const;
    /// What the result's card says of a rematch, or of trouble.
    QString outlook() const;

    PlayServices services_;
    Together& together_;
    Navigator& navigator_;
    GamePage& page_;
    InputGuard& guard_;
    std::shared_ptr<net::GuestMatch> match_;
    std::unique_ptr<RemoteGame> game_;
    /// As the players here were called when it began, in the order of their seats.
    QStringList ownNames_;
    GameMeta meta_;
    GameResults::Result result_;
    /// The digest of the match when it was last stored.
    std::optional<std::uint64_t> kept_;
    bool hasPage_ = false;
    bool isResultNew_ = false;
    PageState shown_;
    QString mention_;
    QTimer mentionTimer_;
};

} // namespace serpentine
