#pragma once

#include "app/game/catalogue/game_plugin.h"
#include "resources/files/dedication.h"

#include <QCoreApplication>

#include <deque>

namespace serpentine {

struct GameHeading {
    QString title;
    QString subtitle;
    Scenery scenery;
};

/// The games that the window offers, looked up by the names that files and scores use.
class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)

public:
    /// The plug-ins must outlive the catalogue.
    explicit Catalogue(const QList<const GamePlugin*>& plugins);
    Q_DISABLE_COPY_MOVE(Catalogue)
    ~Catalogue() = default;

    /// Reloads the plug-ins' translated text. Pointers to GameInfo objects stay valid.
    void retranslate();

    /// Puts every mode that has no places of its own in this scenery, or else back in its own.
    /// True if that is a change.
    bool chooseScenery(const std::optional<Scenery>& scenery) {
        return std::exchange(chosenScenery_, scenery) != scenery;
    }
    /// What is behind Home, and the other pages that belong to no mode.
    Scenery homeScenery() const { return chosenScenery_.value_or(Scenery()); }
    Scenery sceneryOf(const ModeInfo& mode) const;

    const QList<const GameInfo*>& games() const { return games_; }
    /// Null for an unknown name.
    const GameInfo* find(const QString& game) const;
    /// Returns the setup's game. The setup must have started a session, so that the game exists.
    const GameInfo& gameOf(const Setup& setup) const;

    /// A mode that this release lacks gets its stored id as its title.
    ModeInfo mode(const QString& game, const QString& id) const;
    ModeInfo modeOf(const Setup& setup) const;
    /// The place of the setup's board among those of a mode with stars, from 0.
    std::optional<int> placeOf(const Setup& setup) const;
    /// Returns the title, subtitle and scenery that the game page shows for a session.
    GameHeading headingOf(const Session& session) const;
    /// Empty unless the game is on a board of the player's own, or of a friend's.
    static Dedication dedicationOf(const Setup& setup);
    Tune tuneOf(const Setup& setup) const;

    /// Returns a setup that plays the board in whichever game it belongs to.
    Setup setupFor(const AnyBoard& board, std::uint64_t seed, int bots = 0) const;

private:
    std::deque<GameInfo> infos_;
    QList<const GameInfo*> games_;
    std::optional<Scenery> chosenScenery_;
};

} // namespace serpentine
