#pragma once

#include "app/screens/play/game_starter.h"

namespace serpentine {

/// The buttons on the cards over a paused or finished game.
struct CardCommands {
    Q_DECLARE_TR_FUNCTIONS(CardCommands)

public:
    QList<Command> whenPaused() const;
    QList<Command> whenOver() const;
    /// Returns the commands that leave the game: back to where it was chosen, and home.
    QList<Command> leaving() const;

    CurrentGame& game;
    const PlayServices& services;
    GameStarter& starter;
    Navigator& navigator;

private:
    Command again(const QString& text) const;
    Command link(const QString& id, const QString& text, const Route& route) const;
};

} // namespace serpentine
