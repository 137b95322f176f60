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
    /// One command for each game that can be continued.
    void setUnfinished(const QList<Command>& games);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);

private:
    QString game_;
    QList<ModeCard*> cards_;
    QPushButton* continue_;
    QList<Command> unfinished_;
};

} // namespace serpentine
