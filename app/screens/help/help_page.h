#pragma once

#include "app/game/catalogue/game_info.h"

#include <QTabWidget>

namespace serpentine {

/// How to play: a tab for each game, and one for the editor.
class HelpPage : public QTabWidget {
public:
    struct Section {
        QString title;
        QList<HelpTopic> topics;
    };

    HelpPage(const QList<Section>& sections, int first);
};

} // namespace serpentine
