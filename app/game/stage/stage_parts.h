#pragma once

#include "app/game/stage/status.h"
#include "app/input/key_bindings.h"
#include "core/session/file_formats.h"

/// What a game gives the window besides its picture. Each part has its own caller.
namespace serpentine {

/// Turns a player's intents into actions. The page and the view call it.
class Controls {
public:
    virtual ~Controls() = default;

    /// The intents that get a button.
    virtual QList<Offer> offers() const = 0;
    virtual void handleIntent(const Intent& intent) = 0;
    /// What could still save a game that is lost, if anything.
    virtual std::optional<Offer> lastChance() const { return std::nullopt; }
    /// While the player holds something, such as a booster, Escape puts it back and does not pause.
    virtual bool holdsSomething() const { return false; }
    /// Whether a player with a touch screen gets arrows to press.
    virtual bool wantsArrows() const { return false; }
    /// The steering keys of this many players come before any shortcut that shares a key with them.
    virtual int steeringPlayers() const { return KeyBindings::setsOfALonePlayer; }
    /// Whether opening the position in the editor counts as a hint, and the way to record that.
    virtual bool editingHelps() const { return false; }
    virtual void noteEditing() {}
};

/// Describes the game for the panel, the result card and the editor.
class Reporter {
public:
    virtual ~Reporter() = default;

    virtual Status status() const = 0;
    virtual Conclusion conclusion() const = 0;
    virtual AnyBoard position() const = 0;
};

/// What the Tutor needs to teach the game.
class Guide {
public:
    virtual ~Guide() = default;

    /// Explains the game to a newcomer in a sentence or two, naming their device's controls.
    virtual QString introduction() const = 0;
    /// Shows a newcomer where to begin.
    virtual void showFirstMove() {}
    /// The ids of the help topics that explain what is on the board.
    virtual QStringList visibleTopics() const = 0;
};

} // namespace serpentine
