#pragma once

#include "core/snake/arena.h"
#include "resources/art/snake_art.h"

#include <QGraphicsItem>

#include <map>

namespace serpentine {

namespace snake {
class SnakeSession;
}

/// The arena with all that is on it, as one item. Where the whole would be too small to play on,
/// it follows the first snake and shows a map in a corner.
class ArenaItem : public QGraphicsItem {
public:
    explicit ArenaItem(const snake::SnakeSession& session);

    void layOut(const QRectF& area, qreal pixelRatio, const Theme& theme);
    /// `share` is how far the snakes have glided into the cells that they took on the last tick.
    void glide(qreal seconds, qreal share);
    /// Names to show above the first snakes.
    void setTags(const QStringList& tags);

    QPointF centreOf(Cell cell) const { return geometry_.centreOf(cell) + camera_; }
    qreal cellSize() const { return geometry_.cellSize; }

    QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Figure {
        std::vector<TrackCell> track;
        SnakePose pose;
        qreal opacity = 1;
    };

    void drawGround();
    void poseSnakes(qreal seconds);
    void aimCamera();
    QRectF occupiedArea() const;
    void paintItems(QPainter& painter);
    void paintTags(QPainter& painter) const;
    void paintMap(QPainter& painter) const;

    const snake::SnakeSession& session_;
    snake::Arena arena_; ///< With the tiles that `ground_` shows.
    std::uint64_t terrainStamp_ = 0;
    QRectF area_;
    Theme theme_;
    BoardGeometry geometry_;
    std::optional<BoardGeometry> map_; ///< Only while following.
    QPointF camera_;
    QPixmap ground_; ///< The whole arena: at full size, or as the map.
    std::map<snake::Item, QPixmap> itemSprites_;
    SnakePainter snakePainter_;
    std::vector<Figure> figures_;
    QStringList tags_;
    QRectF painted_;
    qreal share_ = 1;
};

} // namespace serpentine
