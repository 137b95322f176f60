#pragma once

#include "app/games/gems/gem_light.h"
#include "core/gems/rules/turn.h"
#include "resources/art/gems/gem_motion.h"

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
    /// The longest that a finale takes at any speed, in seconds.
    static constexpr qreal longestFinale = 3.3;

    explicit GemAnimator(QGraphicsScene& scene) : scene_(scene) {}

    void layOut(const BoardGeometry& geometry, const Theme& theme, GemSet set);
    /// Leaves out bouncing and shrinking.
    void setReducedMotion(bool calm) { reducedMotion_ = calm; }

    /// Drops whatever is queued and shows this position at once.
    void jumpTo(const Grid<gems::Piece>& pieces);
    /// Queues an animation in which the displayed pieces fall in from above.
    void queueRain();
    void queueTurn(const gems::Turn& turn);
    /// Queues a rejected swap, in which the pieces slide back.
    void queueRefusal(gems::Move move);
    /// `speed` is 1 for the standard pace.
    void advance(qreal seconds, qreal speed = 1);
    /// Moves the two pieces of a swap a `share` of the way to each other, and puts the last pair
    /// back. Call before `advance`.
    void lean(std::optional<gems::Move> move, qreal share);
    /// Applies the light's sprites to a board at rest. Call before `advance`, which overrides them
    /// for scaled pieces.
    void shine(const GemLight& light);

    bool isBusy() const { return !motions_.empty() || !queue_.empty(); }
    bool showsFinale() const { return finaleLeft_.has_value(); }

    /// Returns where the piece shown in a cell ends up after all animations, unless it is removed.
    std::optional<Cell> destinationOf(Cell cell) const;
    /// Returns the displayed piece that will end up in this cell, or null if it has yet to appear.
    const QGraphicsItem* itemBoundFor(Cell cell) const;

Q_SIGNALS:
    /// The blasts of this step are about to go off.
    void windUpShown(const std::vector<serpentine::gems::Blast>& blasts);
    void stepShown(const serpentine::gems::Step& step);
    void reshuffleShown();
    void finaleShown();
    /// Once for each queued turn, after its last step.
    void turnShown();

private:
    struct Slide {
        gems::Move move;
        bool returns = false;
    };
    struct WindUp {
        std::vector<gems::Blast> blasts;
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
    struct Finale {};
    struct Vanish {};
    struct Rain {};
    struct Replace {
        Grid<gems::Piece> pieces;
    };
    using Phase = std::variant<Slide, WindUp, Clear, Drop, Dig, Finale, Vanish, Rain, Replace>;

    using Item = std::shared_ptr<GemItem>;

    void begin(const Slide& slide);
    void begin(const WindUp& windUp);
    void begin(const Clear& clear);
    void begin(const Drop& drop);
    void begin(const Dig& dig);
    void begin(Finale);
    void begin(Vanish);
    void begin(Rain);
    void begin(const Replace& replace);

    /// The least pace at which the present phase keeps to its share of a finale's time.
    qreal paceInFinale() const;
    void replaceWith(const Grid<gems::Piece>& pieces);
    void put(Cell cell, gems::Piece piece);
    void putIce(Cell cell, std::uint8_t layers);
    Item itemFor(Cell cell, gems::Piece piece, qreal depth);
    void appear(Cell cell, gems::Piece piece);
    void fade(Cell cell);
    /// The row just above the highest tile from which a piece can fall to this cell.
    int ceilingOver(Cell cell) const;
    void fall(Cell cell, qreal fromRow);
    /// Sets the piece in `cell` moving, if there is one.
    void start(GemMotion::Type type, Cell cell, QPointF from, QPointF to, int ceiling = -1);
    void poseAll();

    QGraphicsScene& scene_;
    BoardGeometry geometry_;
    PieceSprites sprites_;
    Grid<gems::Piece> pieces_; ///< As they will stand when the present phase ends, without ice.
    Grid<Item> items_;
    Grid<std::uint8_t> ice_;
    Grid<Item> iceItems_;
    std::deque<Phase> queue_;
    std::vector<GemMotion> motions_;
    std::optional<gems::Move> leaning_;
    // These two are of the present phase, in seconds at the standard speed.
    qreal time_ = 0;
    qreal length_ = 0;
    qreal leastPace_ = 0;
    std::optional<qreal> finaleLeft_; ///< In real seconds.
    bool reducedMotion_ = false;
};

} // namespace serpentine
