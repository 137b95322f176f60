#pragma once

#include "app/screens/map/map_stop.h"
#include "resources/art/land/map_land.h"

#include <QMap>

namespace serpentine {

/// All the chapters side by side, with a stop for each board and the mascot. It is far wider than
/// its parent, which shows a part of it.
class ChapterMap : public QWidget {
    Q_OBJECT

public:
    static constexpr int hopsToAStop = 3;

    ChapterMap(const QList<Chapter>& chapters, const QList<BoardEntry>& entries, QWidget* parent);

    const MapLand& land() const { return land_; }
    const QList<MapStop*>& stops() const { return stops_; }
    /// Pixels for each of the land's units.
    qreal scale() const { return height() / regionSize.height(); }
    void fitHeight(int height);

    /// Puts the mascot at a stop, or on its way from one to the next.
    void placeMascot(qreal place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const QPixmap& strip(int number);
    QRect inPixels(const QRectF& area) const;
    void paintTraveller(QPainter& painter, const QRectF& area, const Theme& theme) const;

    MapLand land_;
    QList<MapStop*> stops_;
    QWidget* mascot_;
    qreal place_ = 0;
    QMap<int, QPixmap> strips_; ///< The upright strips of the picture that are in view.
};

} // namespace serpentine
