#pragma once

#include "app/play/game_plugin.h"

#include <QTabWidget>

namespace serpentine {

/// How to play: a tab for each game.
class HelpPage : public QTabWidget {
public:
    /// It opens on the tab of `first`, if that is one of the games.
    HelpPage(const QList<const GamePlugin*>& games, const GamePlugin* first);
};

} // namespace serpentine
