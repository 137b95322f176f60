#pragma once

#include "app/screens/play/game_starter.h"

namespace serpentine {

/// The buttons on the cards over a paused or finished game.
struct CardCommands {
    Q_DECLARE_TR_FUNCTIONS(CardCommands)

public:
    QList<Command> whenPaused() const;
    /// One main command, two more, and Share.
    QList<Command> whenOver() const;
    /// Leaves the game for where it was chosen.
    Command leave() const;
    Command home() const;

    CurrentGame& game;
    const PlayServices& services;
    GameStarter& starter;
    Navigator& navigator;
    std::function<void()> share;

private:
    QList<Command> waysOn() const;
    QList<Command> afterDuel(const ModeInfo& mode) const;
    /// Goes to the map, where the mascot moves on. Empty unless a board of a map has been won.
    std::function<void()> arrivalOnMap(bool playsOn) const;
    std::optional<Command> next() const;
    /// The game after this one in a friend's result.
    std::optional<Recording> nextChallenge() const;
    std::function<void()> nextInPack(const PackPlace& last) const;
    Command again(const QString& text) const;
    Command watch() const;
    Command link(const QString& id, const QString& text, Symbol symbol, const Route& route) const;
};

} // namespace serpentine
