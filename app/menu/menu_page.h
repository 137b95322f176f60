#pragma once

#include "app/play/game_plugin.h"

#include <QDate>
#include <QTimer>
#include <QWidget>

namespace serpentine {

class GameColumn;

/// The first screen: every mode of every game, one click away.
class MenuPage : public QWidget {
    Q_OBJECT

public:
    /// `links` become buttons beside the title.
    MenuPage(const QList<const GamePlugin*>& games, Settings& settings,
             const QList<Command>& links);

    const QList<GameColumn*>& columns() const { return columns_; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showToday();

    QTimer midnight_{this};
    QDate shownDay_ = QDate::currentDate();
    QList<GameColumn*> columns_;
};

} // namespace serpentine
