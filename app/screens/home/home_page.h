#pragma once

#include "app/screens/home/next_game.h"
#include "app/screens/home/summary_reader.h"
#include "app/screens/route.h"

#include <QWidget>

namespace serpentine {

class Button;
class GameCard;
class Plate;

/// The first screen: a card for each game, and a row for the rest.
class HomePage : public QWidget {
    Q_OBJECT

public:
    /// `player` goes in the top corner.
    HomePage(const SummaryReader::Sources& sources, const UnfinishedGames& unfinished,
             QWidget* player);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);
    void setupChosen(const serpentine::Setup& setup);
    void continueChosen(const serpentine::GameMeta& meta);
    void routeChosen(const serpentine::Route& route);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Flame;

    Button* link(Button* button, const Route& route);
    NextGame nextOf(const GameInfo& game) const;
    void play(const GameInfo& game);
    void showProgress();
    void showSwitches(bool shown);

    SummaryReader::Sources sources_;
    const UnfinishedGames& unfinished_;
    SummaryReader* reader_;
    QList<GameCard*> cards_;
    QList<Button*> row_;
    Flame* flame_ = nullptr;
    QWidget* player_;
    Button* speaker_ = nullptr;
    QList<Button*> switches_;
    Button* menu_ = nullptr;
    Plate* stars_ = nullptr;
    QRectF logo_;
};

} // namespace serpentine
