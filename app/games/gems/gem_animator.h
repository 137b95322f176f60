#pragma once

#include "app/games/gems/gem_light.h"
#include "core/gems/rules/turn.h"
#include "resources/art/gems/piece_sprites.h"

#include <QGraphicsPixmapItem>
#include <QObject>

#include <deque>
#include <memory>
#include <variant>

namespace serpentine {

/// Animates turns one after another. The game state runs ahead of the animation, so a move never
/// has to wait for one.
class GemAnimator : public QObject {
    Q_OBJECT

public:
    explicit GemAnimator(QGraphicsScene& scene) : scene_(scene) {}

    void layOut(const BoardGeometry& geometry, const Theme& theme);
    /// Leaves out bouncing and shrinking.
    void setReducedMotion(bool calm) { reducedMotion_ = calm; }

    /// Drops whatever is queued and shows this position at once.
    void jumpTo(const Grid<gems::Piece>& pieces);
    /// Queues an animation in which the displayed pieces fall in from above.
    void queueRain();
    void queueTurn(const gems::Turn& turn);
    /// Queues a rejected swap, in which the pieces slide back.
    void queueRefusal(gems::Move move);
    void advance(qreal seconds);
    /// Applies the light's sprites. Call before `advance`, which overrides them for scaled pieces.
    void shine(const GemLight& light);

    bool isBusy() const { return !motions_.empty() || !queue_.empty(); }
    /// Points that the game has counted and the picture has not shown yet.
    std::int64_t pendingPoints() const;

    /// Returns where the piece shown in a cell ends up after all animations, unless it is removed.
    std::optional<Cell> destinationOf(Cell cell) const;
    /// Returns the displayed piece that will end up in this cell, or null if it has yet to appear.
    const QGraphicsItem* itemBoundFor(Cell cell) const;

Q_SIGNALS:
    void stepShown(const serpentine::gems::Step& step);
    void reshuffleShown();
    /// Once for each queued turn, after its last step.
    void turnShown();

private:
    struct Slide {
        gems::Move move;
        bool returns = false;
    };
    struct Clear {
        gems::Step step;
    };
    struct Drop {
        gems::Step step;
    };
    struct Dig {
        gems::Step step;
    };
    struct Vanish {};
    struct Rain {};
    struct Replace {
        Grid<gems::Piece> pieces;
    };
    using Phase = std::variant<Slide, Clear, Drop, Dig, Vanish, Rain, Replace>;

    /// Shared by the grid and by motions: a removed piece lives on while it fades.
    using Item = std::shared_ptr<QGraphicsPixmapItem>;

    struct Motion {
        enum class Type : std::uint8_t { Slide, SlideBack, Fall, Fade, Appear };

        Item item;
        Type type = Type::Slide;
        QPointF from; ///< In cells, so that a resize does not disturb it.
        QPointF to;
        qreal duration = 0;
        gems::Piece piece; ///< Set only for motions that scale the piece.
        int ceiling = -1;  ///< The row from behind which it comes into view.
    };

    void begin(const Slide& slide);
    void begin(const Clear& clear);
    void begin(const Drop& drop);
    void begin(const Dig& dig);
    void begin(Vanish);
    void begin(Rain);
    void begin(const Replace& replace);

    void replaceWith(const Grid<gems::Piece>& pieces);
    void put(Cell cell, gems::Piece piece);
    void putIce(Cell cell, std::uint8_t layers);
    Item itemFor(Cell cell, gems::Piece piece, qreal depth);
    void appear(Cell cell, gems::Piece piece);
    void fade(Cell cell);
    /// The nearest row above with a fixed piece, or -1.
    int ceilingOver(Cell cell) const;
    void fall(Cell cell, qreal fromRow);
    void pose(const Motion& motion, qreal time);
    void place(QGraphicsItem& item, QPointF cell) const;

    QGraphicsScene& scene_;
    BoardGeometry geometry_;
    PieceSprites sprites_;
    Grid<gems::Piece> pieces_; ///< As they will stand when the present phase ends, without ice.
    Grid<Item> items_;
    Grid<std::uint8_t> ice_;
    Grid<Item> iceItems_;
    std::deque<Phase> queue_;
    std::vector<Motion> motions_;
    qreal time_ = 0;
    bool reducedMotion_ = false;
};

} // namespace serpentine
