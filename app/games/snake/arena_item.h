#pragma once

#include "app/game/stage/surroundings.h"
#include "app/games/snake/cast.h"
#include "app/games/snake/snake_markers.h"
#include "app/games/snake/steering/course_correction.h"
#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/field_painter.h"
#include "resources/art/snake/snake_animator.h"

#include <QGraphicsItem>

namespace serpentine {

namespace snake {
class SnakeSession;
} // namespace snake

/// Draws the arena and everything on it as one item. If the whole arena would be too small to play
/// on, the camera follows a lone player, with a minimap in a corner.
class ArenaItem : public QGraphicsItem {
public:
    /// If `ghost` is given, its first snake is drawn translucent.
    ArenaItem(const snake::SnakeSession& session, const Cast& cast,
              const snake::SnakeSession* ghost = nullptr);

    /// Treats its session as a forecast: a snake is shown alive until it has died in `confirmed`,
    /// and one that was guessed wrong glides onto its true way.
    void forecastFrom(const snake::SnakeSession& confirmed, const QList<int>& ownSeats);
    void layOut(const QRectF& area, const Surroundings& surroundings);
    /// `share` is how far the snakes have glided into the cells that they took on the last tick.
    void glide(qreal seconds, qreal share);
    /// Turns off smooth movement and the snakes' character animations, for reduced motion.
    void setReducedMotion(bool calm) { reducedMotion_ = calm; }
    void swallow(int snake) { figures_[static_cast<std::size_t>(snake)].animator.swallow(); }
    void mark(const QList<SnakeMarkers::Marker>& markers);
    const QList<SnakeMarkers::Marker>& markers() const { return markers_.shown(); }
    /// How the snake is drawn in this frame.
    const SnakePose& poseOf(int snake) const {
        return figures_[static_cast<std::size_t>(snake)].pose;
    }

    QPointF centreOf(Cell cell) const { return geometry_.centreOf(cell) + camera_; }
    /// The part of the area that the arena takes, with its frame.
    QRectF bounds() const {
        return area_ & (shown_ + (QMarginsF() + frame_.reach())).toAlignedRect();
    }
    qreal cellSize() const { return geometry_.cellSize; }

    QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Figure {
        std::vector<TrackCell> track;
        SnakePose pose;
        SnakeAnimator animator;
        qreal opacity = 1;
        CourseCorrection correction;
    };

    void layOutMap();
    /// The snake as far as its life goes.
    const snake::Snake& fateOf(std::size_t index) const;
    Direction facingOf(int snake) const;
    void pose(Figure& figure, const snake::World& world, int index, Direction facing) const;
    void poseSnakes(qreal seconds);
    void poseGhost(qreal seconds);
    void aimCamera();
    /// Whether anything other than snakes and items can change, and so needs repainting.
    bool hasScenery() const;
    QRectF occupiedArea() const;
    std::vector<FieldPainter::Lamp> lamps() const;
    void paintSnakes(QPainter& painter);
    void paintMap(QPainter& painter) const;

    const snake::SnakeSession& session_;
    const snake::SnakeSession* confirmed_ = nullptr;
    std::optional<int> loneSeat_;
    const Cast& cast_;
    const snake::SnakeSession* ghostGame_;
    QRectF area_;
    QRectF shown_; ///< Where the cells show.
    ArenaFrame frame_;
    Lawn lawn_;
    BoardGeometry geometry_;
    std::optional<BoardGeometry> map_; ///< The minimap; set only while the camera follows a snake.
    QPointF camera_;
    QPixmap mapPicture_;
    QPixmap ground_; ///< The scenery and the frame, and the arena unless the camera moves.
    FieldPainter fieldPainter_;
    SnakePainter snakePainter_;
    std::vector<Figure> figures_;
    Figure ghost_{.opacity = 0};
    SnakeMarkers markers_;
    QRectF painted_;
    qreal share_ = 1;
    bool reducedMotion_ = false;
};

} // namespace serpentine
