#pragma once

#include "app/game/stage/status.h"
#include "app/game/view/result_view.h"

#include <QFrame>

namespace serpentine {

/// The card over a paused or finished game. Its first command is the main one, and has the focus.
class OverlayCard : public QFrame {
public:
    OverlayCard(const CardText& text, const QList<Command>& commands, QWidget* parent);

    /// Fades the buttons. They keep the focus, which a screen reader follows.
    void setWaiting(bool waiting);
};

} // namespace serpentine
