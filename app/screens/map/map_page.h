#pragma once

#include "app/game/catalogue/board_entry.h"
#include "app/game/catalogue/game_info.h"

class QPushButton;
class QScrollArea;

#include <QWidget>

namespace serpentine {

class ChapterMap;
class SidePanel;

/// Shows a mode's boards on a map, with the goals of the highlighted board beside it.
class MapPage : public QWidget {
    Q_OBJECT

public:
    MapPage(const GameInfo& game, const QList<Chapter>& chapters, const QList<BoardEntry>& entries);

Q_SIGNALS:
    void picked(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pointAt(int stop);
    void showBrief();
    void paintPreview(QPainter& painter, const QRectF& area, const Theme& theme) const;
    void pick(int stop);
    void scrollToFocus();

    const GameInfo& game_;
    ChapterMap* map_;
    QScrollArea* scroller_;
    SidePanel* brief_;
    QWidget* preview_;
    QPushButton* play_;
    int shown_ = 0;
    int focused_ = 0; ///< The one stop that Tab leads to.
};

} // namespace serpentine
