#pragma once

#include "app/play/game_plugin.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

class ModeCard;

/// One game's half of the menu.
class GameColumn : public QWidget {
    Q_OBJECT

public:
    GameColumn(const GamePlugin& game, Settings& settings);

    const QString& game() const { return game_; }
    const QList<ModeCard*>& cards() const { return cards_; }
    /// Offers to continue a game in this mode; empty for none.
    void setUnfinished(const QString& modeTitle);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);
    void continueChosen(const QString& game);

private:
    QString game_;
    QList<ModeCard*> cards_;
    QPushButton* continue_;
};

} // namespace serpentine
