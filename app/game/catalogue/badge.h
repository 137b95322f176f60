#pragma once

#include "app/data/players/badge_goals.h"
#include "app/data/players/player.h"
#include "resources/art/picture.h"

#include <functional>
#include <optional>

namespace serpentine {

struct Badge {
    QString id; ///< It is stored, and has a row in `badge_goals.cpp`.
    QString title;
    QString description;
    Picture picture;

    int goal() const { return badges::goalOf(id); }
    int progressOf(const Player& player) const { return badges::progressOf(player, id); }
    bool isWonBy(const Player& player) const { return progressOf(player) == goal(); }
};

/// The progress that one game made towards badges, keyed by badge id.
class BadgeProgress {
public:
    /// Records a value for a badge whose goal must be reached within one game.
    void reach(const QString& badge, qint64 figure) {
        raise(marks_, {{"badges/" + badge, figure}});
    }
    /// Records an item for a badge that counts distinct items. `thing` is lower-case alphanumeric.
    void collect(const QString& badge, std::string_view thing) {
        reach(badge + u'/' + QString::fromUtf8(thing), 1);
    }

    const Marks& marks() const { return marks_; }

private:
    Marks marks_;
};

/// Identifies the player whose part in a recording is being checked for badges.
struct Claim {
    QString player;
    int seat = 0;
    /// False in an assisted game, which counts for badges that reward trying but not skill.
    bool fair = true;

    /// A board that names no author is taken for the player's own.
    bool isAuthor(const std::string& author) const {
        return author.empty() || Player{.name = player}.isCalled(QString::fromStdString(author));
    }
};

/// The badge, common to the games, for winning a board that names another author.
inline constexpr QLatin1StringView guestBadge{"guest"};

} // namespace serpentine
