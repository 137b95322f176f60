#pragma once

#include "app/menu/standing.h"
#include "app/pages/mode_card.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

/// One game's half of the menu.
class GameColumn : public QWidget {
    Q_OBJECT

public:
    GameColumn(const GamePlugin& game, Settings& settings);

    const QString& game() const { return game_; }
    const QList<ModeCard*>& cards() const { return cards_; }
    void showProgress(const Player& player, const Standing& standing);
    /// One command for each game that can be continued.
    void setUnfinished(const QList<Command>& games);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);

private:
    ModeCard::Figure figureOf(const ModeInfo& mode, const Player& player,
                              const Standing& standing) const;
    void paintHeading(QPainter& painter, const QRectF& area, const Theme& theme) const;

    QString game_;
    QString title_;
    Picture banner_;
    QList<ModeInfo> modes_;
    QList<ModeCard*> cards_;
    QPushButton* continue_;
    QList<Command> unfinished_;
};

} // namespace serpentine
