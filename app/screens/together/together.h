#pragma once

#include "app/game/current/current_game.h"
#include "app/net/party.h"
#include "app/screens/navigator.h"

namespace serpentine {

/// A name from another computer, fit to be shown and stored.
QString shownName(const std::string& name);

/// The lobby that the window is in, and the people who sit at this computer. It leaves as soon as
/// the navigator no longer holds the lobby.
class Together : public QObject {
    Q_OBJECT

public:
    Together(const PlayServices& services, Network& network, Navigator& navigator, QWidget& window);

    /// Not null exactly while the navigator holds the lobby.
    Party* party() const { return party_.get(); }
    /// Null until the host has said which game is played.
    const GameInfo* game() const;
    /// The name of a member's first person; empty if there is no such member.
    QString nameOf(net::MemberId member) const;

    /// These two go to the lobby.
    void host(const QString& game);
    void join(const Invite& invite);
    void leave() { navigator_.go(route::Together()); }
    /// Whether leaving would end the game for others.
    bool hasGuests() const;
    /// Calls `then` at once, unless there are guests and the player must agree first.
    void confirmLeaving(const std::function<void()>& then);
    /// Call when the navigator has moved.
    void follow();

    /// The people here by their names as players, from the current one. A guest's is empty.
    QStringList ownNames() const;
    void addPerson(const QString& name);
    void removePerson(qsizetype person);
    void chooseBooster(qsizetype person, const QString& booster);
    void setWatching(bool watches);

    /// For the leader. Each game keeps what was chosen for it.
    void chooseGame(const QString& game);
    /// False if no match can be played on it.
    bool chooseBoard(const AnyBoard& board);
    /// The leader starts a match; anyone else says that they are ready for one.
    void play();
    /// Whether `play` would do anything.
    bool canPlay() const;
    /// Says for whom or what the next match waits, as far as this window can tell.
    QString waitingWords() const;

Q_SIGNALS:
    void changed();
    void matchBegan(const std::shared_ptr<serpentine::net::GuestMatch>& match);
    void cheered(serpentine::net::MemberId member, const QString& words);
    /// Someone has come, has gone or wants to come in, or a difference has been mended.
    void reported(const QString& news);
    void aboutToLeave();

private:
    struct Neighbour {
        QString name;
        QString booster;
    };

    /// Leaves any lobby, and goes to the screen that lies under the next.
    void startOver(const std::function<void()>& then);
    void enter(std::unique_ptr<Party> party);
    void reportChanges();
    MatchPlan planFor(const QString& game) const;
    Choice boosterChoice() const;
    net::Entry entry() const;
    void sendEntry();

    PlayServices services_;
    Network& network_;
    Navigator& navigator_;
    QWidget& window_;
    std::unique_ptr<Party> party_;
    net::Lobby reported_;
    QList<Neighbour> neighbours_; ///< Those here besides the current player.
    bool watches_ = false;
    std::map<std::string, MatchPlan> plans_;
};

} // namespace serpentine
