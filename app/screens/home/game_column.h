#pragma once

#include "app/game/catalogue/mode_card.h"
#include "app/screens/home/player_summary.h"

#include <QWidget>

class QPushButton;

namespace serpentine {

/// One game's half of the home screen.
class GameColumn : public QWidget {
    Q_OBJECT

public:
    GameColumn(const GameInfo& game, Settings& settings);

    const QString& game() const { return game_; }
    const QList<ModeCard*>& cards() const { return cards_; }
    void showProgress(const Player& player, const PlayerSummary& summary);
    /// One command for each game that can be continued.
    void setUnfinished(const QList<Command>& games);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);

private:
    ModeCard::Figure figureOf(const ModeInfo& mode, const Player& player,
                              const PlayerSummary& summary) const;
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
