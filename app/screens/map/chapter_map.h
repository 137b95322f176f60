#pragma once

#include "app/game/catalogue/game_info.h"
#include "app/screens/map/map_stop.h"

namespace serpentine {

/// A road that winds down through the chapters, with a stop for each board. Its height follows its
/// width.
class ChapterMap : public QWidget {
    Q_OBJECT

public:
    ChapterMap(const QList<Chapter>& chapters, const QList<BoardEntry>& entries);

    const QList<MapStop*>& stops() const { return stops_; }
    const Chapter& chapterOf(int stop) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Land {
        Chapter chapter;
        QList<MapStop*> stops;
        QRectF area;
        QRectF emblem;
    };

    qreal pitch() const;
    void paintLand(QPainter& painter, const Land& land, const Theme& theme) const;
    void paintRoad(QPainter& painter, const Theme& theme) const;

    QList<Land> lands_;
    QList<MapStop*> stops_;
};

} // namespace serpentine
